import os
import signal
from pathlib import Path

import pytest
from helpers import refusal, start, unix, write


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("board", "needs a terminal"),
        ("board none.cgp", "none.cgp: No such file"),
        ("board small.cgp", "small.cgp: the position has 5 rows"),
        ("board --turn 2", "needs a GCG record"),
        ("board --game wordle", "has no board"),
    ],
)
def test_what_cannot_be_opened(ask, line, cause):
    write("small.cgp", "5/5/5/5/5 A/")
    assert cause in refusal(ask(line))


@unix
def test_closing_the_terminal_keeps_what_was_typed(monkeypatch):
    import pty

    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = pty.openpty()

    def read_until(text):
        shown = b""
        while text not in shown:
            shown += os.read(ours, 1 << 16)

    with start(
        "board", "--dict", write("w.txt", "cat"), stdin=theirs, stdout=theirs, stderr=theirs
    ) as process:
        os.close(theirs)
        read_until(b"Quit")
        os.write(ours, b"cat")
        read_until(b"8H CAT")
        process.send_signal(signal.SIGHUP)
        assert process.wait() == 129
    os.close(ours)
    assert "/7CAT5/" in Path("board-unsaved.cgp").read_text()
