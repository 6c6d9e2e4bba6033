"""`wordrack serve` with 200 guests who each take a turn a second, beside an idle server.

python -m benchmarks.serving [SECONDS]
"""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urljoin, urlsplit
from urllib.request import urlopen

from wordrack import Finder, Lexicon, Registry, rules

GUESTS = 200
ARRIVAL_SECONDS = 10  # over which the guests come in
GAMES = list(Registry(installed=False).catalogue("game"))
WORDS = Finder(Lexicon.load("common"), rules.length(3, 7))
BY_LENGTH = {n: Finder(WORDS.lexicon, rules.length(n, n)).words() for n in range(3, 8)}
SLOW_SEARCH = {"pattern": "*", "sort": "probability"}
PAGES = {"/": "", "/find": "", "/board": "", "/study": ""}  # each with its kind of table
PAGES |= {"/play/wordle": "turns", "/play/text-twist": "guessing", "/play/scrabble": "board"}
BARE = """
import sys, uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route
async def answer(request):
    await request.json()
    return JSONResponse({"kind": "bare", "table": "", "scene": {"ending": None, "": "x" * 3000}})
app = Starlette(routes=[Route("/api/{question}", answer, methods=["POST"])])
uvicorn.run(app, fd=int(sys.argv[1]), log_level="critical", timeout_keep_alive=30)
"""


class Guest:
    """One connection, on which every reply is timed from its request to its parsed JSON."""

    def __init__(self, number: int, port: int, waits: list[float]) -> None:
        self.number, self.port, self.waits = number, port, waits
        self.random = Random(number)
        self.refusals = 0

    async def ask(self, question: str, asked: dict[str, Any]) -> Any:
        body, start = json.dumps(asked).encode(), time.perf_counter()
        head = [
            f"POST /api/{question} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            f"Cookie: wordrack-visitor-{self.port}={self.number}",
            "Content-Type: application/json",
            f"Content-Length: {len(body)}",
        ]
        self.writer.write("\r\n".join([*head, "", ""]).encode() + body)
        length = re.search(rb"content-length: (\d+)", await self.reader.readuntil(b"\r\n\r\n"))
        assert length
        answer = json.loads(await self.reader.readexactly(int(length[1])))
        self.waits.append(time.perf_counter() - start)
        self.refusals += "error" in answer
        return answer

    async def connect(self) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)

    async def play(self, game: dict[str, str], end: float) -> None:
        """A new game follows each that ends, and its deal counts as a reply."""
        await asyncio.sleep(self.random.uniform(0, ARRIVAL_SECONDS))
        await self.connect()
        opened, due = None, time.monotonic()
        while due < end:
            if not opened or opened["scene"]["ending"]:
                seed = str(self.random.randrange(10**9))
                opened = await self.ask("play", game | {"seed": seed})
            else:
                for step in self.turn(opened["kind"], opened["scene"]):
                    opened |= await self.ask("step", {"table": opened["table"], "step": step})
            due += 1
            await asyncio.sleep(due - time.monotonic())
        self.writer.close()

    def turn(self, kind: str, scene: dict[str, Any]) -> list[list[str]]:
        """On a board it is the hint's play and the computer's reply, and elsewhere a word."""
        if kind == "board":
            return [["hint"], ["confirm"], ["think"]]
        if kind == "guessing":
            letters = "".join(tile["text"] for row in scene["clue"]["rows"] for tile in row)
            look: list[list[str]] = [[]] if scene["clock"] else []  # which a page sends each second
            return [["guess", self.random.choice(WORDS.words(letters) or ["no"])], *look]
        word = self.random.choice(BY_LENGTH.get(scene.get("length") or 0, BY_LENGTH[5]))
        return [["turn", word[0] if scene.get("length") == 1 else word]]

    async def search_slowly(self, end: float) -> None:
        await self.connect()
        while time.monotonic() < end:
            await self.ask("find", SLOW_SEARCH)
        self.writer.close()


async def crowd(port: int, games: Sequence[dict[str, str]], seconds: float, slow: int) -> Any:
    waits: list[float] = []
    end = time.monotonic() + ARRIVAL_SECONDS + seconds
    guests = [Guest(number, port, waits) for number in range(GUESTS)]
    searches = [Guest(GUESTS + number, port, []).search_slowly(end) for number in range(slow)]
    await asyncio.gather(*(it.play(games[it.number % len(games)], end) for it in guests), *searches)
    return sorted(waits), sum(guest.refusals for guest in guests)


@contextmanager
def server(*, is_bare: bool = False) -> Iterator[tuple["subprocess.Popen[str]", str]]:
    with tempfile.TemporaryDirectory() as home, socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        serve = ["-m", "wordrack", "serve", "--guests", "--port", "0", "--no-plugins"]
        process = subprocess.Popen(
            [sys.executable, *(["-c", BARE, str(listener.fileno())] if is_bare else serve)],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            pass_fds=[listener.fileno()],
            env=os.environ | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "BROWSER": "true"},
        )
        assert process.stdout
        bare = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        link = bare if is_bare else process.stdout.readline().strip()
        time.sleep(1)
        try:
            yield process, link
        finally:
            process.terminate()
            process.wait()


def peak_megabytes(pid: int) -> float:
    found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


def page_bytes(link: str, page: str, kind: str) -> int:
    """With its styles, its icon, and every module that it imports."""
    waiting = [urljoin(link, page), *([urljoin(link, f"/static/tables/{kind}.js")] if kind else [])]
    sizes: dict[str, int] = {}
    while waiting:
        if (address := waiting.pop()) not in sizes:
            with urlopen(f"{address}?{urlsplit(link).query}") as response:
                data = response.read()
            named = re.findall(r'(?:href=|src=|from )"([./][^"]+)"', data.decode())
            sizes[address] = len(data)
            waiting += [urljoin(address, name) for name in named]
    return sum(sizes.values())


def main() -> None:
    seconds = float(sys.argv[1]) if sys.argv[1:] else 30
    every = [{"game": name} for name in GAMES]
    experts = [{"game": "scrabble", "level": "expert"}] * 2 + (every * GUESTS)[: GUESTS - 2]
    crowds = {
        "a server that does nothing": (every, 0),
        "all twelve games": (every, 0),
        "and a guest who searches slowly": (every, 1),
        "and two who play the expert": (experts, 0),
        "Scrabble alone": ([{"game": "scrabble"}], 0),
    }
    print(f"{'':34}replies  refused  median    95%  ratio  slowest     MB")
    baseline = 0.0
    for name, (games, slow) in crowds.items():
        with server(is_bare=not baseline) as (process, link):
            waits, refused = asyncio.run(crowd(urlsplit(link).port or 0, games, seconds, slow))
            memory = peak_megabytes(process.pid)
        median, most, slowest = (waits[int(share * (len(waits) - 1))] for share in (0.5, 0.95, 1))
        baseline = baseline or most
        times = f"{median * 1e3:8.1f}{most * 1e3:7.1f}{most / baseline:7.1f}{slowest * 1e3:9.0f}"
        print(f"{name:34}{len(waits):7}{refused:9}{times}{memory:7.0f}", flush=True)
    with server() as (_, link):
        for page, kind in PAGES.items():
            print(f"{page:18}{page_bytes(link, page, kind) / 1000:6.1f} kB")


if __name__ == "__main__":
    main()
