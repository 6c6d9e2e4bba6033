import errno
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import write

from wordrack.terminal.streams import is_closed_pipe

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")


@pytest.mark.parametrize(
    ("line", "status", "complaint"),
    [
        ("find cat --dict w.txt >&-", 2, "closed"),
        ("find cat --dict w.txt >/dev/full", 2, "No space"),
        ("--help >/dev/full", 2, "No space"),
        (">/dev/full", 2, "No space"),
        ("find 1 2>&-", 2, ""),
        ("find 1 --debug 2>/dev/full", 2, ""),
        ("find - --dict w.txt <&-", 1, ""),
        ("moves - A <&-", 2, "standard input"),
    ],
)
def test_a_closed_or_full_stream(line, status, complaint):
    write("w.txt", "cat")
    command = f"{shlex.quote(sys.executable)} -m wordrack {line}"
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout, complaint in done.stderr) == (status, "", True)
    assert done.stderr.count("\n") == bool(complaint)


@pytest.mark.parametrize(
    ("platform", "filename", "is_closed"),
    [("win32", None, True), ("win32", "a?b", False), ("linux", None, False)],
)
def test_windows_calls_a_closed_pipe_invalid(monkeypatch, platform, filename, is_closed):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", filename)) == is_closed
