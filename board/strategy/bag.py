"""The tiles that the player to move cannot see, as they follow from the board."""

from collections import Counter

from ...base.errors import InputError, counted
from ...lexicon.graph.tiles import BLANK
from ..board import Board
from ..finder import MoveFinder
from ..kernel.codes import EMPTY, on_rack
from ..position import Position
from ..tiles import TileSet


def unseen(finder: MoveFinder, position: Position) -> list[str]:
    """The tiles that are neither on the board nor on the mover's rack, as `A`, `CH` and `?`."""
    return [name_of(tile, finder.tiles) for tile in unseen_tiles(finder, position)]


def unseen_tiles(finder: MoveFinder, position: Position) -> bytes:
    """`unseen` by number. A position that the bag cannot supply is an InputError."""
    full, shown = full_bag(finder.tiles), seen(finder, position)
    shown.update(known := known_to_be_held(finder, position))
    if too_many := shown - full:
        tile = min(too_many)
        name = "blank" if tile == BLANK else name_of(tile, finder.tiles)
        has = counted(shown[tile], f"{name} tile")
        raise InputError(f"the board and racks have {has}, but the bag has {full[tile] or 'none'}")
    return bytes(sorted([*(full - shown).elements(), *known]))


def known_to_be_held(finder: MoveFinder, position: Position) -> bytes:
    """The part of the opponent's rack that the position gives."""
    return finder.tiles.read_rack(position.other_rack)


def seen(finder: MoveFinder, position: Position) -> Counter[int]:
    """How many of each tile the board and the mover's rack have."""
    squares, rack = finder.read(position)
    played = squares.replace(bytes([EMPTY]), b"")
    return Counter([*rack, *map(on_rack, played)])


def full_bag(tiles: TileSet) -> Counter[int]:
    return Counter(tiles.coded_bag())


def tiles_in_bag(finder: MoveFinder, position: Position) -> int:
    return left_in_bag(len(unseen_tiles(finder, position)), finder.board)


def left_in_bag(unseen_count: int, board: Board) -> int:
    """The opponent holds a full rack for as long as the bag has any tiles."""
    return max(unseen_count - board.rack, 0)


def name_of(tile: int, tiles: TileSet) -> str:
    return "?" if tile == BLANK else tiles.alphabet.capitals[tile]
