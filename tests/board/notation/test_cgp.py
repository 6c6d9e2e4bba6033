import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrack.base.points import to_score
from wordrack.board.notation.cgp import is_cgp
from wordrack.games.scrabble import Position

CGP = "15/" * 7 + "6CaT6" + "/15" * 7 + " AEINRS?/Q 10/-5 1 lex ENABLE; bb 50;"


@st.composite
def positions(draw):
    size = draw(st.sampled_from([5, 15]))
    row = st.lists(
        st.sampled_from(["", "", "", "A", "ñ", "CH", "l·l"]), min_size=size, max_size=size
    )
    return Position(
        draw(st.lists(row, min_size=size, max_size=size)),
        racks=draw(st.tuples(*[st.sampled_from(["", "AB?", "[CH]O"])] * 2)),
        scores=draw(
            st.tuples(*[st.integers(-999, 999) | st.integers(-(10**9), 10**9).map(to_score)] * 2)
        ),
        scoreless_turns=draw(st.integers(0, 6)),
        opcodes=draw(st.sampled_from([(), (("lex", "ENABLE"), ("tmr", "1 2"))])),
    )


@given(positions())
def test_cgp_round_trips(position):
    assert Position.from_cgp(position.to_cgp()) == position


def test_each_field_is_read():
    position = Position.from_cgp(CGP)
    assert position.rows[7][5:10] == ("", "C", "a", "T", "")
    assert (position.rack, position.scores, position.scoreless_turns) == ("AEINRS?", (10, -5), 1)
    assert repr(position) == f"Position.from_cgp({CGP!r})"


def test_a_line_that_names_catalan_needs_no_brackets():
    position = Position.from_cgp("5/5/ANYl·l2/1[QU]E2/5 NY/ 0/0 0 ld catalan;")
    assert position.rows[2:4] == (("A", "NY", "l·l", "", ""), ("", "QU", "E", "", ""))


@pytest.mark.parametrize("start", ["", "cgp ", " CGP\t"])
@pytest.mark.parametrize("options", ["-lex ENABLE -bb 50", "lex ENABLE; -BB 50;"])
def test_a_line_as_magpie_writes_it(start, options):
    line = start + CGP.replace("lex ENABLE; bb 50;", options)
    assert is_cgp(line)
    assert Position.from_cgp(line).to_cgp() == CGP


def test_options_may_follow_a_line_that_is_cut_short():
    position = Position.from_cgp("5/5/5/5/5 A/ -bb 35")
    assert (position.scores, position.opcodes) == ((0, 0), (("bb", "35"),))
