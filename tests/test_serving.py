"""`wordrack serve` as a command."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from helpers import as_user, refusal, start, unix, write

pytestmark = unix


@contextmanager
def serving(*arguments, browser="true"):
    process = start("serve", "--port", 0, *arguments, env=os.environ | {"BROWSER": browser})
    try:
        yield process, process.stdout.readline().strip()
    finally:
        process.kill()
        process.communicate()


def status_of(link):
    try:
        with urlopen(link) as response:
            return response.status
    except HTTPError as error:
        error.close()
        return error.code


def stopped(process):
    process.send_signal(signal.SIGINT)
    return (*process.communicate(), process.returncode)


def test_it_prints_its_address_opens_a_browser_and_stops_quietly():
    os.mkfifo("opened")
    write("browser", '#!/bin/sh\necho "$1" > opened\n').chmod(0o755)
    with serving(browser="./browser") as (process, link), open("opened") as opened:  # noqa: PTH123
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", link)
        assert (opened.read().strip(), status_of(link)) == (link, 200)
        printed, notes, status = stopped(process)
    assert (printed, status, "Traceback" in notes) == ("", 130, False)


@pytest.mark.parametrize(("guests", "without_key"), [([], 403), (["--guests"], 200)])
def test_with_a_host_the_link_has_a_key_and_a_code(guests, without_key):
    with serving("--host", "127.0.0.1", *guests) as (process, link):
        plain, key = link.split("?key=")
        assert (len(key), status_of(link), status_of(plain)) == (22, 200, without_key)
        _, notes, _ = stopped(process)
    assert "▄" in notes
    assert (f"guests open {plain}" in notes) == bool(guests)


def test_a_port_in_use_and_bad_options_are_refused_at_once():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        line = refusal(as_user("serve", "--port", taken.getsockname()[1]))
    assert "already in use; --port and --host pick another" in line
    assert "nowhere.txt" in refusal(as_user("serve", "--dict", "nowhere.txt"))


def test_no_other_command_imports_the_server():
    command = [sys.executable, "-X", "importtime", "-m", "wordrack", "--help"]
    imported = set(re.findall(r"\| +([\w.]+)\n", subprocess.getoutput(" ".join(command)) + "\n"))
    assert "click" in imported
    assert imported.isdisjoint({"starlette", "uvicorn", "segno"})
