"""Driving a full-screen game as a player would: by what is on the screen."""

import asyncio
from functools import wraps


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
