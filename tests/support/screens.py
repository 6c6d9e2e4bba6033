"""Driving a full-screen game as a player would: by what is on the screen."""

import asyncio
from functools import wraps

from wordrack import Registry
from wordrack.app.options import Options
from wordrack.app.playing.playing import PlayOptions, Request
from wordrack.app.workspace import Workspace
from wordrack.terminal import messages


def piloted(test):
    """Let pytest run an `async def` test."""

    @wraps(test)
    def run(*arguments, **options):
        asyncio.run(test(*arguments, **options))

    return run


def lines(app):
    return [strip.text for strip in app.screen._compositor.render_strips()]


async def seen(pilot):
    await pilot.pause()
    return "\n".join(lines(pilot.app))


async def click(pilot, text):
    """Click the lowest place where the screen shows the text."""
    await pilot.pause()
    row, line = [(n, line) for n, line in enumerate(lines(pilot.app)) if text in line][-1]
    await pilot.click(offset=(line.index(text) + len(text) // 2, row))


def workspace_of(*plugins, **options):
    registry = Registry(*plugins, installed=False)
    return Workspace(registry, Options(**options), messages, keeps_records=True)


def request_of(line, seed=1, plugins=(), **options):
    """As `wordrack play LINE` asks for a game on the full screen."""
    (name, *inputs), workspace = line.split(), workspace_of(*plugins, **options)
    return Request(workspace, name, inputs, PlayOptions(seed=seed))


def started(kind, line, **options):
    game = kind.start(request_of(line, **options))
    game.is_worth_rescuing = True
    return game
