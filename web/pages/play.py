"""Opening a game: the one that is going on, or a new deal."""

import re
import shlex
from urllib.parse import quote, urlencode

import attrs

from ...app.playing.board import BoardGame
from ...app.playing.guessing import GuessingGame
from ...app.playing.kinds import kind_of
from ...app.playing.playing import Playing, PlayOptions, Request
from ...app.playing.turns import HostedGame
from ...app.results.catalogue import rules_of
from ...app.workspace import Workspace
from ...base.errors import InputError, quoted
from ...board.game.challenges import CHALLENGE_RULES
from ...games.game import Game
from ...games.levels import SKILLS
from ..asked import Asked
from ..tables.board import BoardTable
from ..tables.guessing import GuessingTable
from ..tables.room import Seat
from ..tables.table import Scene, Table
from ..tables.turns import TurnsTable
from .visit import Question, Visit, shown

_OF_A_SERIES = "level", "bot", "two-players", "challenge", "minutes", "untimed", "inputs"
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_FOR_A_TERMINAL = re.compile(r"\s--\w|wordrack \w")


def title_of(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in name.split("-"))


def rules_in_words(game: Game) -> list[str]:
    """A game's help in paragraphs, without the sentences that are about the command line."""
    paragraphs = []
    for paragraph in rules_of(game, is_played=True)[0].replace("\b", "").split("\n\n"):
        sentences = re.split(r"(?<=\.)\s+", " ".join(paragraph.split()))
        paragraphs.append(" ".join(it for it in sentences if not _FOR_A_TERMINAL.search(it)))
    return list(filter(None, paragraphs))


def game_named(name: str, workspace: Workspace) -> str:
    """Its full name."""
    workspace.registry.game(name)  # which refuses any other
    return workspace.registry.full_name("game", name)


def _open(visit: Visit, asked: Asked) -> Scene:
    name, options = game_named(asked.text("game"), visit.workspace), _options(visit, asked)
    request = Request(visit.workspace, name, _inputs(asked), options)
    series = name, attrs.evolve(options, seed=None), tuple(request.inputs)
    if table := _meant(visit.room.tables_in(series, visit.visitor), request, asked):
        return shown(table)
    kind = kind_of(visit.workspace.registry.game(name))
    kept_in = request.daily_file(kind.SUFFIX)
    for other, *_ in visit.room.seats_of(visit.visitor):
        if kept_in and other.request and other.request.kept_in == kept_in:
            visit.room.clear(other)  # and it goes on from its file, with the new options
    visit.room.make_room(visit.visitor)
    table = _table_for(kind.begin(request))
    table.about |= _about(request, asked)
    return shown(visit.room.seat(Seat(table, visit.visitor, series, is_shared=bool(kept_in))))


def _meant(tables: list[Table], request: Request, asked: Asked) -> Table | None:
    """A game goes on until it is over, and a daily does so past midnight."""
    going = [table for table in tables if not (table.is_over or asked.flag("fresh"))]
    if request.day or request.options.seed is not None:
        going = [it for it in going if it.request and str(it.request.day) == asked.text("daily")]
        going += [it for it in tables if it.request and it.request.seed == request.seed]
    return next(iter(going), None)


def _inputs(asked: Asked) -> list[str]:
    text = asked.text("inputs")
    try:
        return shlex.split(text)
    except ValueError:
        raise InputError(f"the inputs {quoted(text)} have a quote that is not closed") from None


def _options(visit: Visit, asked: Asked) -> PlayOptions:
    minutes = asked.text("minutes")
    if minutes and not re.fullmatch(r"[0-9]+(\.[0-9]+)?", minutes):
        raise InputError(f"minutes is a number, not {quoted(minutes)}")
    is_daily = bool(_DAY.fullmatch(asked.text("daily"))) or asked.flag("daily")
    if asked.flag("fresh") and (is_daily or asked.text("seed")):
        raise InputError("a fresh game is neither the daily one nor a seed's")
    return PlayOptions(
        seed=asked.number("seed", is_signed=True),
        daily=is_daily,
        level=asked.one_of("level", SKILLS),
        bot=asked.one_of("bot", visit.workspace.registry.catalogue("bot")),
        two_players=asked.flag("two-players"),
        challenge=asked.one_of("challenge", CHALLENGE_RULES),
        minutes=float(minutes) if minutes else None,
        untimed=asked.flag("untimed"),
        colours=visit.workspace.settings.colours,
    )


def _table_for(playing: Playing) -> Table:
    if isinstance(playing, BoardGame):
        return BoardTable(playing)
    if isinstance(playing, GuessingGame):
        return GuessingTable(playing)
    assert isinstance(playing, HostedGame)
    return TurnsTable(playing)


def _about(request: Request, asked: Asked) -> Scene:
    options = {key: asked.text(key) for key in _OF_A_SERIES if asked.text(key)}

    def address(**more: object) -> str:
        return f"/play/{quote(request.name, safe='')}?{urlencode(more | options)}"

    return {
        "title": title_of(request.name),
        "rules": rules_in_words(request.workspace.registry.game(request.name)),
        "day": request.day and request.day.isoformat(),
        "address": address(daily=request.day) if request.day else address(seed=request.seed),
        "link": address(seed=request.seed),
        "another": address(fresh=1),
    }


OPEN = Question(_open, ["game", "seed", "daily", "fresh", *_OF_A_SERIES])
