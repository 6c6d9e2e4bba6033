import pytest
from helpers import CAT, FIXTURES, as_user, refusal, write
from records import PLAYERS

from wordrack.testing import run

EMPTY = "/".join(["15"] * 15)


def best(*arguments):
    result = run("moves", *arguments, "--dict", write("ka.txt", "ka\nany"), "--format", "json")
    return result.rows[0]["score"], result.stderr


@pytest.mark.parametrize(
    ("opcodes", "options", "score"),
    [
        ("ld french;", [], 22),
        ("lex FRA24;", [], 22),
        ("ld fr; bdn wordfeud;", [], 11),
        ("-lex FRA24 -ld french", [], 22),
        ("cr 5pt; tmr 9/9; lm pass; oru; etl 1; mcnz 9;", [], 12),
        ("bdn wwf;", [], 6),
        ("ld french;", ["--lang", "en"], 12),
        ("bdn wordfeud;", ["--game", "scrabble"], 12),
    ],
)
def test_a_line_names_its_tiles_and_board_unless_an_option_does(opcodes, options, score):
    assert best(f"{EMPTY} KA/ 0/0 0 {opcodes}", *options) == (score, "")


@pytest.mark.parametrize(
    "opcode", ["ld klingon", "bdn Hexagon", "var wordsmog", "tmr 9/-9", "k1 x"]
)
def test_what_is_not_known_gets_a_note(opcode):
    assert f'ignored "{opcode}"' in best(f"{EMPTY} KA/ 0/0 0 {opcode};")[1]


def test_a_record_names_its_tiles_and_board():
    pragmas = "#tile-distribution french\n#board-layout SuperCrosswordGame\n"
    record = write("g.gcg", f"{pragmas}{PLAYERS}>a: KA 11J KA +22 22")
    assert best(record, "--turn", "1") == (22, "")
    result = run("review", record, "--format", "json")
    assert (result.status, result.rows[0]["phonies"]) == (0, [])
    assert "only its scores" in result.stderr


def test_catalan_needs_no_brackets_in_a_grid_or_a_rack():
    grid = write("b.txt", "\n".join(["." * 15] * 7 + [".......NY......."] + ["." * 15] * 7))
    assert best(grid, "AQU", "--lang", "ca")[0] == 11


def test_any_turn_of_a_record_opens(ask):
    write("game", (FIXTURES / "challenged.gcg").read_bytes())
    assert ask("moves game --turn 1 --top 1").stdout.split()[1:] == ["ACT", "10"]
    assert (
        "(CAT)" in ask("moves - --turn 4", stdin=(FIXTURES / "challenged.gcg").read_text()).stdout
    )
    assert "6 turns, so there is no turn 8" in refusal(ask("moves game --turn 8"))
    assert "pick a turn" in refusal(ask("moves game"))
    assert "needs a GCG record" in refusal(ask(f"moves {CAT} S --turn 1"))


def test_a_printed_board_is_taken_for_the_game_whose_premiums_it_shows(ask):
    write("b.txt", run("play", "wordfeud", "--dict", "basic", "--seed", "1").stdout)
    assert ask("moves b.txt CAT").stdout == ask(f"moves {EMPTY} CAT --game wordfeud").stdout
    assert "not those of scrabble" in ask("moves b.txt CAT --game scrabble").stderr


def test_a_grid_has_its_non_words_pointed_out(ask):
    rows = ["." * 15] * 7 + ["......CTA......", "........T......"] + ["." * 15] * 6
    write("b.txt", "\n".join(rows))
    assert "not in the dictionary: CTA\n" in ask("moves b.txt S").stderr


def test_a_named_language_wins_over_the_settings():
    write("config/wordrack/config.toml", 'lang = "de"\nscores = "wordfeud"')
    line, words = f"{EMPTY} KA/ 0/0 0 ld french;", write("ka.txt", "ka")
    assert as_user("moves", line, "--dict", words, "--format", "json").rows[0]["score"] == 22


def test_a_position_has_the_words_and_scores_that_it_was_saved_with():
    write("ka.txt", "ka")
    line = f"{EMPTY} KAY/ 0/0 0 wordrack dictionary=ka.txt&scores=scrabble,k%3D1;"
    for source in (line, write("a.cgp", line)):
        rows = run("moves", source, "--format", "json").rows
        assert {(row["word"], row["score"]) for row in rows} == {("KA", 4)}
    rows = run("moves", line, "--dict", write("yak.txt", "yak"), "--format", "json").rows
    assert {row["word"] for row in rows} == {"YAK"}


def test_a_lexicon_that_is_not_at_hand_gets_a_note():
    assert 'not those of "NWL23"' in run("moves", f"{EMPTY} KA/ 0/0 0 -lex NWL23").stderr


@pytest.mark.parametrize("opcode", ["etl x", "mcnz 0", "bb"])
def test_a_rule_that_makes_no_sense_is_refused(ask, opcode):
    assert f"after {opcode.split()[0]}" in refusal(ask(f"moves '{EMPTY} KA/ 0/0 0 {opcode};'"))


def test_a_rack_that_the_mover_does_not_know_is_not_used(ask):
    known, hidden, absent = (
        ask(f"analyse '{CAT} S/{rest}' --iterations 9 --seed 1").stdout
        for rest in ("QVVWWUU 0/0 0", "QVVWWUU 0/0 0 oru;", " 0/0 0")
    )
    assert known != hidden == absent


def test_quackle_gives_the_next_rack_as_incomplete():
    record = write("g.gcg", f"{PLAYERS}#incomplete\n>a: AZ 8H AZ +22 22\n#incomplete K")
    assert best(record) == (6, "")


def test_tiles_of_another_language_are_not_folded_in_silence():
    record = write("g.gcg", f"{PLAYERS}>a: GÅ 8H GÅ +12 12".encode("latin-1"))
    assert "--lang picks the language, such as no or sv" in refusal(run("review", record))
    assert run("review", record, "--lang", "no").status == 0
    assert "English has no Ę, so accents" in best(f"{EMPTY} KAĘ/")[1]
    assert best(f"{EMPTY} KAÉ/")[1] == best(f"{EMPTY} KAĘ/", "--lang", "en")[1] == ""
