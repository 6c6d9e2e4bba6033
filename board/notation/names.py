"""What other programs call tiles, boards and lexicons, in GCG pragmas and CGP opcodes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...lexicon.language import Language, shipped_languages

_SUPER = "super-scrabble"
_SUPER_SUFFIX = "_super"
_GAMES = {
    "crosswordgame": "scrabble",
    "standard15": "scrabble",
    "supercrosswordgame": _SUPER,
    "standard21": _SUPER,
    "wordfeud": "wordfeud",
    "wordswithfriends": "words-with-friends",
    "scrabble": "scrabble",
    "superscrabble": _SUPER,
}
# Each language's lexicons, by how their names start, as in FRA24.
_LEXICONS = {
    "ca": ("disc",),
    "de": ("rd", "deutsch"),
    "es": ("file", "fise"),
    "fr": ("fra", "ods"),
    "nl": ("dsw",),
    "no": ("nsf",),
    "pl": ("osps",),
}
_OPCODES = {
    "tile-distribution": "ld",
    "board-layout": "bdn",
    "game-type": "var",
    "lexicon": "lex",
}
OWN_OPCODE = "wordrack"  # holds the options that CGP has no word for
RULE_OPCODES = {"bb": "the bonus", "etl": "the exchange limit", "mcnz": "the limit"}
# These change no answer: a game's name, its last move, its challenges and its clocks' settings.
_IDLE_OPCODES = "gid", "lm", "cr", "cb", "ti", "to"


class Named(NamedTuple):
    """The language and the game that a record or a position is for, as far as it says."""

    language: str | None = None
    game: str | None = None
    # What it names that is not known, each as it is written there.
    unknown_tiles: str | None = None
    unknown_board: str | None = None
    unknown_variant: str | None = None
    lexicon: str | None = None  # of a position
    unheeded: tuple[str, ...] = ()  # its other opcodes that may change an answer


def named_in(entries: Iterable[tuple[str, str]]) -> Named:
    """What these pragmas or opcodes name."""
    said = {_OPCODES.get(key, key): (key, text) for key, text in entries if text}
    tiles, board, variant, lexicon = (
        said[opcode][1].lower() if opcode in said else "" for opcode in _OPCODES.values()
    )
    language = _language(tiles.removesuffix(_SUPER_SUFFIX)) if tiles else _language_of(lexicon)
    game = _GAMES.get("".join(filter(str.isalnum, board)))
    if not board and (tiles.endswith(_SUPER_SUFFIX) or variant.endswith(_SUPER_SUFFIX)):
        game = _SUPER
    is_classic = variant.removesuffix(_SUPER_SUFFIX) in ("", "classic")
    return Named(
        language,
        game,
        " ".join(said["ld"]) if tiles and not language else None,
        " ".join(said["bdn"]) if board and not game else None,
        None if is_classic else " ".join(said["var"]),
    )


def named_by_opcodes(opcodes: Sequence[tuple[str, str]]) -> Named:
    heeded = {*_OPCODES.values(), *RULE_OPCODES, *_IDLE_OPCODES, "oru", OWN_OPCODE}
    unheeded = (
        f"{name} {operands}".strip()
        for name, operands in opcodes
        if ("-" in operands if name == "tmr" else name not in heeded)  # overtime costs points
    )
    return named_in(opcodes)._replace(lexicon=dict(opcodes).get("lex"), unheeded=tuple(unheeded))


def _language(name: str) -> str | None:
    codes = shipped_languages()
    return next((code for code in codes if name in (code, Language.load(code).name.lower())), None)


def _language_of(lexicon: str) -> str | None:
    family = lexicon.rstrip("0123456789 _-")
    return next((code for code, families in _LEXICONS.items() if family in families), None)


def naming_pragmas(language: Language, game: str) -> list[tuple[str, str]]:
    """The pragmas for all but English Scrabble. Other programs refuse a board that they lack."""
    pragmas = [("board-layout", "SuperCrosswordGame")] if game == _SUPER else []
    if language.is_english and game == _SUPER:
        pragmas.append(("tile-distribution", f"english{_SUPER_SUFFIX}"))
    elif not language.is_english and language.code in shipped_languages():
        pragmas.append(("tile-distribution", language.name.lower()))
    return pragmas
