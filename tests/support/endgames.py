"""Small random endgames, and the slow way to solve them."""

from functools import cache, lru_cache

import attrs
from hypothesis import settings
from hypothesis import strategies as st
from move_problems import FILTERS, every_move

from wordrack import Board, Lexicon
from wordrack.board.endgame.state import EndgameState
from wordrack.board.squares import empty_rows, with_tiles
from wordrack.board.tiles import written
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.lexicon.graph.dawg import COMPILED

# Uncompiled, the kernels take a good part of a second for an example.
fewer_if_plain = settings() if COMPILED else settings(max_examples=8)


@st.composite
def endgames(draw, longest=3):
    """A finder, and a position on a small board whose tiles need not make words."""
    random = draw(st.randoms(use_true_random=True))
    size = random.choice([5, 5, 7])
    values = random.choice([range(1, 11), range(1, 4), [-2, 0, 0.5, 7], [0, 0, 1]])
    rack = random.randint(longest, 9) if random.random() < 0.5 else longest
    board = Board(
        ["".join(random.choices(".....dtqDTQ", k=size)) for _ in range(size)],
        rack=rack,
        bonus=random.choice([50, {n: random.choice([-4, 0, 6]) for n in range(1, rack + 1)}]),
        scores={letter: random.choice(values) for letter in "abcd"},
        ending=random.choice(["tournament", "casual"]),
        rules=random.sample(FILTERS, random.choice([0, 0, 1])),
    )
    words = ["".join(random.choices("aabbccd", k=random.randint(1, 4))) for _ in range(16)]
    tiles = [
        (random.randrange(size), random.randrange(size), random.choice("ABCABCa"))
        for _ in range(random.randint(0, 5))
    ]
    held = random.sample("AAAAABBBBBCCCDDD?", random.randint(2, 2 * longest - 1))
    cut = random.randint(max(1, len(held) - longest), min(len(held) - 1, longest))
    racks = "".join(held[:cut]), "".join(held[cut:])
    position = Position(
        with_tiles(empty_rows(size), tiles),
        racks=racks,
        scoreless_turns=random.choice([0, 0, 1, 2, 4, 5]),
        opcodes=random.choice([(), (), [("mcnz", random.choice([1, 2, 8]))]]),
    )
    return MoveFinder(Lexicon([*words, "ab"]), board), position


@lru_cache
def tiles_of(finder, rack):
    return tuple(finder.tiles.read_loose(rack))


@lru_cache
def worth(finder, rack):
    return finder.tiles.worth(tiles_of(finder, rack))


def play(finder, position, move):
    """What the mover gains by a move or a pass, and the next position unless the game is over."""
    mine, theirs = position.racks
    rows, points, scoreless = position.rows, 0, position.scoreless_turns + 1
    is_tournament = finder.board.ending == "tournament"
    if move:
        left = list(tiles_of(finder, mine))
        for *_, tile in move.placed:
            left.remove(finder.tiles.on_rack(tile))
        mine, rows, points = written(left), with_tiles(rows, move.placed), move.points
        scoreless = 0
    if not mine:
        return points + 2 * worth(finder, theirs), None
    if scoreless >= int(dict(position.opcodes).get("mcnz", 6 if is_tournament else 3)):
        return points + worth(finder, theirs) - worth(finder, mine), None
    after = attrs.evolve(position, rows=rows, racks=(theirs, mine), scoreless_turns=scoreless)
    return points, after


def new_game(finder, position):
    """The kernels' view of a position, with no scoreless turns."""
    squares, mine = finder.read(position)
    racks = mine, finder.tiles.read_rack(position.racks[1])
    game = EndgameState(finder.ruleset(position), squares)
    game.start((), racks, 0)
    return game


def by_referee(finder, position):
    return every_move(finder.lexicon, finder.board, position)


def minimax(finder, position, moves_of=MoveFinder.moves):
    """The value of each move, and of a pass, with nothing left out."""

    @cache
    def moves(rows, rack):
        return [*moves_of(finder, Position(rows, racks=(rack, ""))), None]

    @cache
    def values(position):
        found = {}
        for move in moves(position.rows, position.rack):
            points, after = play(finder, position, move)
            found[move] = points - (max(values(after).values()) if after else 0)
        return found

    return values(position)


def points_of(finder, position, line):
    """What a line gains. It must be legal, and lack nothing but further passes."""
    total, sign, line = 0, 1, list(line)
    has_stalled = line[-2:] == [None, None]
    while position:
        assert line or has_stalled
        move = line.pop(0) if line else None
        assert move is None or move in finder.moves(position)
        points, position = play(finder, position, move)
        total, sign = total + sign * points, -sign
    assert not line
    return total
