"""Fitted weights as files, the user's and the shipped ones, which are found by content."""

import json
import zlib
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import attrs

from ....base.errors import InputError
from ....base.files import replace_file
from ....base.points import to_points
from ....base.user.folders import user_folder
from ...finder import MoveFinder
from ...tiles import TileSet
from .leaves import Weights, numbers_for, stand_in
from .winning import Curve

FORMAT = 1  # which is part of every key, so that releases never read or replace each other's files
SHIPPED = Path(__file__).parent
_KEY_DIGITS = 16
_SAMPLE = 2000  # words, by whose scores the scoring rules are told apart


def weights_for(finder: MoveFinder) -> Weights:
    """The user's fit, or else what there is without one."""
    return kept_fit(finder) or without_a_fit(finder)


def without_a_fit(finder: MoveFinder) -> Weights:
    """A shipped game's own weights, which serve for any list, or else a stand-in."""
    key = "" if finder.board.rules else _game_key(finder.tiles)
    own = (name for name, first in _shipped_keys().items() if first.partition("-")[0] == key)
    name = next(own, None)
    return _shipped(name) if name else stand_in(_shipped("scrabble"), finder.tiles)


def kept_fit(finder: MoveFinder) -> Weights | None:
    """None too if its file is damaged."""
    with suppress(OSError, zlib.error, ValueError, TypeError, KeyError):
        if any(_folder().glob(f"{_game_key(finder.tiles)}-*")):  # which spares reading the words
            weights = _read(_path(key := key_of(finder)))
            numbers = numbers_for(finder.tiles.language, finder.board.rack)
            sizes = len(weights.leaves), len(weights.corrections)
            if weights.key == key and sizes == (numbers.weight_count, numbers.count):
                return weights
    return None


def keep(weights: Weights) -> None:
    fields = attrs.asdict(weights)
    key, corrections = fields.pop("key"), fields.pop("corrections")
    data = zlib.compress(json.dumps(fields).encode() + b"\n" + corrections)
    replace_file(_path(key), key.encode() + b"\n" + data)


def check_can_keep() -> None:
    """Refuse now, and not after the games."""
    from tempfile import TemporaryFile  # which `moves` need not wait for

    try:
        _folder().mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=_folder()).close()
    except OSError as error:
        raise InputError(f"there is nowhere to keep a fit: {error}") from error


def key_of(finder: MoveFinder) -> str:
    """It changes with anything that changes how a game goes, and with no name."""
    words = finder.playable.checksum, len(finder.playable), _extra_points(finder)
    return f"{_game_key(finder.tiles)}-{_digest(words)}"


def _game_key(tiles: TileSet) -> str:
    board, bag = tiles.board, tiles.coded_bag()
    bonuses = [to_points(board.bonuses.get(count, 0)) for count in range(board.rack + 1)]
    values = [tiles.points.get(tile) for tile in bag]
    alphabet = tiles.language.tiles, tiles.alphabet.vowels
    return _digest((FORMAT, board.layout, bonuses, board.ending, alphabet, list(bag), values))


def _extra_points(finder: MoveFinder) -> list[int]:
    """A scoring rule may be any function, so it is known by what it does."""
    rules, values = finder.referee.rules, finder.tiles.points
    words = finder.playable.dawg.words(b"") if rules.adds_points else []
    playable = [word for word in words if 1 < len(word) <= finder.board.size]
    sample = playable[:: len(playable) // _SAMPLE + 1]
    return [rules.extra_points(word, [values.get(tile, 0) for tile in word]) for word in sample]


def _digest(facts: object) -> str:
    return sha256(json.dumps(facts).encode()).hexdigest()[:_KEY_DIGITS]


def _folder() -> Path:
    return user_folder("data") / "fits"


def _path(key: str) -> Path:
    return _folder() / f"{key}.fit"


def _read(path: Path) -> Weights:
    """A line with the key. Then, compressed: a line of JSON, and the corrections."""
    key, _, data = path.read_bytes().partition(b"\n")
    line, _, corrections = zlib.decompress(data).partition(b"\n")
    fields = json.loads(line)
    curve = Curve(**fields.pop("curve"))
    return Weights(**fields, corrections=corrections, curve=curve, key=key.decode())


@cache
def _shipped_keys() -> dict[str, str]:
    """By name."""
    keys = {}
    for path in SHIPPED.glob("*.fit"):
        with path.open("rb") as file:
            keys[path.stem] = file.readline().decode().strip()
    return keys


@cache
def _shipped(name: str) -> Weights:
    return _read(SHIPPED / f"{name}.fit")
