"""The stated limits. The kernels' arrays are sized to the first five."""

from sys import getsizeof

from .errors import InputError

MAX_RACK = 100
MAX_WORD = 100
MAX_TILES = 63  # a set of tiles and one flag fit in 64 bits
MAX_BOARD_RACK = 9  # tiles that a player may hold in a board game
MAX_BOARD = 21  # squares along a side
MAX_VALUE = 10**12
MAX_FILE_BYTES = 1 << 20  # score tables, languages, positions and records
MAX_STORE_BYTES = 1 << 20  # of one game's keys and JSON
MAX_SAVE_BYTES = 8 << 20  # which leaves room for what a game finds in its store

# Each of these bounds one thing that takes memory, so that no list needs more than 2 GB.
MAX_LIST_BYTES = 128 << 20
MAX_LINE = 16 << 20  # characters
MAX_CELLS = 12_000_000  # counted by line ends and separators
MAX_COLUMNS = 100  # that are looked at
MAX_WORDS = 6_000_000
MAX_NODES = 1_500_000  # of a DAWG, at some 450 bytes each while it is built
MAX_JSON_VALUES = 5_000_000
MAX_JSON_MEMORY = 1536 << 20  # for its values and its text together
MAX_CODE_TOKENS = 1_500_000  # in a syntax tree, each can take 800 bytes
MAX_CODE_NAMES = 50_000
MAX_KEY_PARTS = 50  # of a dotted TOML key, whose cost is their number squared

_JSON_VALUE_BYTES = 200
_COPIES_OF_JSON = 3  # the text, the strings in it, and those as they are spelt
_WIDEST_CHARACTER = 4  # bytes; one emoji makes every character of a text so wide


def check_count(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise InputError(f"more than the limit of {limit:,} {things}")


def check_json(text: str) -> None:
    """Refuse JSON that would take too much memory, before any of it is parsed."""
    values = sum(map(text.count, "[{:,\n"))
    check_count(values, MAX_JSON_VALUES, "JSON values")
    has_emoji = "\\ud8" in text or "\\uD8" in text
    size = _WIDEST_CHARACTER * len(text) if has_emoji else getsizeof(text)
    if values * _JSON_VALUE_BYTES + size * _COPIES_OF_JSON > MAX_JSON_MEMORY:
        limit = f"the limit of {MAX_JSON_MEMORY >> 20:,} MiB of memory"
        raise InputError(f"JSON of this size needs more than {limit}; save it as plain text")
