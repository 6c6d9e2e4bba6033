"""The saved form of a game without a board: how it was dealt, and what the player did."""

import json
from datetime import date
from pathlib import Path
from typing import Any

import attrs

from ...base.errors import InputError, unknown
from ...base.files import check_format, check_keys, decode
from ...games.levels import SKILLS, Skill
from ...games.turns import MOST_SECONDS
from ..options import Options
from .stores import Changes, are_changes

FORMAT = 1
MODES = "turns", "piped", "line", "timed", "untimed"
_TEXT = (str, type(None))
_KEYS: dict[str, Any] = {
    "format": int,
    "game": str,
    "seed": int,
    "inputs": list,
    "options": dict,
    "level": _TEXT,
    "mode": str,
    "daily": _TEXT,
    "steps": list,
    "store": dict,
    "seconds": (int, float, type(None)),
    "check": int,
    "recorded": _TEXT,
}
_LISTS = [name for name, default in Options._field_defaults.items() if default == ()]
_OPTIONS: dict[str, Any] = {name: list if name in _LISTS else _TEXT for name in Options._fields}


@attrs.frozen(kw_only=True)
class Replay:
    game: str
    seed: int
    inputs: list[str]
    options: Options
    level: Skill | None
    mode: str
    daily: date | None
    steps: list[str]
    store: dict[int, Changes]  # what the game found in its store, by the steps taken until then
    seconds: float | None  # on the clock
    check: int  # of all that came of the steps
    recorded: str | None  # the stamp of its record


def format_replay(replay: Replay) -> bytes:
    fields = attrs.asdict(replay, recurse=False)
    fields["options"] = {name: value for name, value in replay.options._asdict().items() if value}
    fields["daily"] = replay.daily and replay.daily.isoformat()
    lines = (f'"{key}": {json.dumps(value)}' for key, value in {"format": FORMAT, **fields}.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def parse_replay(path: Path, data: bytes) -> Replay:
    try:
        fields = json.loads(decode(path, data, "utf-8"))
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or "steps" not in fields:
        raise InputError(f"{path}: it is damaged, or is not a save of this kind of game")
    check_format(fields, str(path), FORMAT)
    check_keys(fields, _KEYS, str(path))
    if lacking := [key for key in _KEYS if key not in fields]:
        raise InputError(f"{path}: it lacks the key {lacking[0]}")
    check_keys(fields["options"], _OPTIONS, f"{path}, options")
    for key, choices in (("level", SKILLS), ("mode", MODES)):
        if fields[key] not in (None, *choices):
            raise InputError(f"{path}: {unknown(key, fields[key], choices)}")
    try:
        return _replay(fields)
    except ValueError as error:
        raise InputError(f"{path}: it is damaged: {error}") from None


def _replay(fields: dict[str, Any]) -> Replay:
    del fields["format"]
    options, daily, store = (fields.pop(key) for key in ("options", "daily", "store"))
    lists = {name: tuple(options.get(name, ())) for name in _LISTS}
    texts = [it for each in (fields["inputs"], fields["steps"], *lists.values()) for it in each]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("a list holds what is not text")
    if not all(map(are_changes, store.values())):
        raise ValueError("its store holds what is not JSON")
    if not 0 <= (fields["seconds"] or 0) <= MOST_SECONDS:
        raise ValueError("no clock shows its seconds")
    return Replay(
        options=Options(**options | lists),
        daily=None if daily is None else date.fromisoformat(daily),
        store={int(steps): changes for steps, changes in store.items()},
        **fields,
    )
