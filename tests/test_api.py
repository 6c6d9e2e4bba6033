"""What holds for the whole Python API."""

import numpy as np
import pytest

from wordrack import Board, Finder, Language, Lexicon, Puzzle, Registry, Rounds, rules
from wordrack.games.scrabble import MoveFinder, Position


class Text(str):
    pass


def answers(text, number):
    lexicon = Lexicon(map(text, ["at", "cat", "cats", "año"]), language=text("es"))
    finder = Finder(
        lexicon,
        rules.length(number(2), number(4)),
        rules.at_most(number(1), text("c")),
        rules.pattern(text("*")),
        rules.regex(text("a")),
        rules.starts(text("")),
        rules.letter_values({text(x): number(2) for x in "acñost"}),
        rules.length_scores({number(3): number(1)}),
        rules.bonus(number(5), rules.contains(text("s"))),
        rules.score(lambda word: number(len(word))),
    )
    rows = [
        [text(tile.strip()) for tile in row] for row in ["     "] * 2 + [" CAT "] + ["     "] * 2
    ]
    position = Position(rows, racks=(text("S"), text("")), scores=(number(1), number(2)))
    board = Board([text(".....")] * 5, bonus=number(5), bag={text("a"): number(9)})
    return [
        finder.find(text("tacs?"), top=number(2), order=text("score")),
        finder.find(text("ñoa"), among=[text("año")]),
        finder.best(text("tac")),
        finder.score(text("cat")),
        finder.check(text("cat"), text("ca")),
        list(finder.anagrams(text("a tact"), max_words=number(2), including=[text("at")])),
        lexicon.cursor().step(text("c")).step(text("at")).prefix,
        (text("cat") in lexicon, lexicon.hooks(text("at")), lexicon.near(text("cut"))),
        (Language.load(text("en")).ways(text("cat")), Registry().scores(text("a=1"))),
        Puzzle(text("tac")).solve(lexicon),
        Rounds(seconds=number(9), slot_bonus=number(1)),
        (position.to_cgp(), Position.from_cgp(text(position.to_cgp()))),
        list(MoveFinder(lexicon, board).moves(position.with_rack(text("S")))),
    ]


@pytest.mark.parametrize(("text", "number"), [(Text, np.int64), (np.str_, np.uint8)])
def test_subclasses_of_str_and_numpy_integers_work_as_plain_ones(text, number):
    assert answers(text, number) == answers(str, int)
