import csv
import io
import json
import re
import shlex
import signal
import subprocess
import sys

import pytest
from helpers import FIXTURES, on_terminal, refusal, start, write

from wordrack.cli import wordrack
from wordrack.testing import run

CAT = "15/" * 7 + "6CAT6" + "/15" * 7
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal or signals")


@pytest.fixture
def ask():
    words = write("w.txt", "at act cat cats scat cast tact zoo")
    return lambda line, **options: run(*shlex.split(line), "--dict", words, **options)


def test_the_headline_example():
    assert run("best", "abvxyyzzz").stdout == "ZYZZYVA  43\n"


@pytest.mark.parametrize(
    ("line", "status", "text"),
    [
        ("find tca", 0, "ACT  5\nCAT  5\nAT   2\n"),
        ("find 'ta?' --min-length 3", 0, "AcT  2  ?=C\ncAT  2  ?=C\n"),
        ("find tca --sort length", 0, "2 letters\nAT  2\n\n3 letters\nACT  5\nCAT  5\n"),
        ("find --starts c --ends t --without s", 0, "CAT  5\n"),
        ("find --contains tt", 0, "TACT  6\n"),
        ("find stac --exact --sort alpha --top 2", 0, "CAST  6\nCATS  6\n"),
        ("find --pattern c?t --hooks", 0, "CAT  5  S  S\n"),
        ("find xyz", 1, ""),
        ("best tca --max-length 2", 0, "AT  2\n"),
        ("score qq cat", 0, "QQ   20\nCAT   5\n"),
        ("score cat --scores c=0.1,a=0.2,t=0", 0, "CAT  0.3\n"),
        ("check cat", 0, "CAT  valid\n"),
        (
            "check zoo zo",
            1,
            "ZOO  valid\nZO   not valid  not in the dictionary; did you mean ZOO?\n",
        ),
        ("check tact --rack tac", 1, "TACT  not valid  needs a second T\n"),
        ("anagram a tact", 0, "act at\ncat at\n"),
        ("anagram 'a tact' --with at --top 1", 0, "at act\n"),
        ("solve scrabble tca --top 1", 0, "ACT  5\n"),
        ("solve text-twist tcat", 0, "3 letters\nACT  90\nCAT  90\n\n4 letters\nTACT  160\n"),
        ("solve text-twist tca --scores wordfeud --sort score", 0, "ACT  6\nCAT  6\n"),
        (f"moves {CAT} S", 0, "8F  S(CAT)  6\n8G  (CAT)S  6\n"),
        (f"moves '{CAT} S/' --game wordfeud --top 1", 0, "8F  S(CAT)  7\n"),
        (f"moves {CAT} Q", 1, ""),
    ],
)
def test_text_in_a_pipe(ask, line, status, text):
    result = ask(line)
    assert (result.status, result.stdout) == (status, text)


def test_study_keys(ask):
    assert ask("find 'ca?' --starts c --sort probability --hooks --format json").rows == [
        {
            "word": "cat",
            "score": 4,
            "blanks": ["t"],
            "ways": 293,
            "front_hooks": ["s"],
            "back_hooks": ["s"],
        }
    ]


@pytest.mark.parametrize(
    "line",
    [
        *(
            "find tca?",
            "best tca",
            "score cat",
            "check cat cta",
            "anagram atact",
            "solve scrabble tca",
        ),
        *(f"moves {CAT} S", f"review {FIXTURES / 'challenged.gcg'}"),
        *(f"list {kind}" for kind in ("games", "rules", "scores", "dicts", "langs", "plugins")),
    ],
    ids=lambda line: line[:12],
)
def test_every_format_has_the_same_results(ask, line):
    call = (lambda text: run(*text.split())) if line.startswith("list") else ask
    out = {
        form: call(f"{line} --format {form}").stdout for form in ("json", "jsonl", "csv", "words")
    }
    rows = json.loads(out["json"])
    assert rows == list(map(json.loads, out["jsonl"].splitlines())) != []
    header, *cells = csv.reader(io.StringIO(out["csv"]))
    assert header == list(rows[0])
    assert len(cells) == len(rows)
    assert len(out["words"].splitlines()) == sum(row.get("valid", True) for row in rows)


def test_nothing_found_is_still_valid_json(ask):
    result = ask("best xyz --format json")
    assert (result.status, result.stdout) == (1, "[]\n")


def test_large_fractional_scores_keep_their_digits():
    result = run("score", "a" * 99 + "b", "--scores", "a=1e12,b=0.001", "--format", "jsonl")
    assert '"score": 99000000000000.001' in result.stdout


def test_users_text_cannot_run_in_a_spreadsheet_or_terminal(ask):
    text = (FIXTURES / "challenged.gcg").read_text().replace("north", "=1+\x1b[2J")
    write("game.gcg", text)
    assert "\n1,'=1+\\x1b[2J," in ask("review game.gcg --format csv").stdout
    assert "\x1b" not in ask("review game.gcg").stdout + ask("find 'a\x1b[2J'").stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fnid cat", 'did you mean "find"'),
        ("find cat --dict comon", 'did you mean "common"'),
        ("find cat --scores scrable", 'did you mean "scrabble"'),
        ("find cat --rule min-lenght=3", 'did you mean "min-length"'),
        ("find cat --lang fre", 'did you mean "fr"'),
        ("find cat --format jsn", 'did you mean "json"'),
        ("solve text-twsit cat", 'did you mean "text-twist"'),
        ("find cat --patern c", "--pattern"),
        ("find c4t", '"4"'),
        ("find cat --min-length x", "whole number"),
        ("find cat --min-length 5 --max-length 4", "at least 5"),
        ("find cat --top 0", "--top"),
        ("find --pattern [ab", "unmatched ["),
        ("find --exact", "no rack"),
        ("find cat --lang fr", "wfrench"),
        ("find cat --dict gone.txt", "gone.txt"),
        ("find cat --plugin gone.py", "gone.py"),
        ("score wan --scores w=1,a=2", "no value for N"),
        ("anagram 123", '"1"'),
        ("best", "RACK"),
        ("solve", "name a game"),
        (f"moves {CAT}", "no rack"),
        (f"moves {CAT} ABCDEFGH", "8 tiles"),
        (f"moves {CAT} A --game text-twist", "no board"),
        ("review gone.gcg", "gone.gcg"),
    ],
)
def test_bad_input_gets_one_line(line, cause):
    assert cause in refusal(run(*line.split()))


def test_check_answers_for_the_words_that_it_can_spell(ask):
    result = ask("check cat c4t zoo --format words")
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "cat\nzoo\n", 1)


@unix
@pytest.mark.parametrize("columns", ["40", "70", "120"])
def test_a_narrow_terminal_crops_nothing(ask, columns):
    record = FIXTURES / "challenged.gcg"
    screen = on_terminal("review", record, "--dict", "w.txt", COLUMNS=columns, NO_COLOR="1")
    assert set(ask(f"review {record}").stdout.split()) <= set(re.split(r"\s|\x1b\[[\d;]*m", screen))


def test_skipped_entries_get_one_note():
    result = run("find", "--dict", write("w.txt", "cat\ncan't\nwon't"), "--format", "words")
    assert (result.stdout, result.stderr.count("\n")) == ("cat\n", 1)
    assert "skipped 2 entries" in result.stderr


def test_moves_reads_a_grid_from_a_file_or_standard_input(ask):
    grid = "\n".join(["." * 15] * 7 + ["......cAT......"] + ["." * 15] * 7)
    write("board.txt", grid)
    assert ask("moves board.txt S --top 1").stdout == "8F  S(cAT)  3\n"
    assert ask("moves - S --top 1", stdin=grid).stdout == "8F  S(cAT)  3\n"
    write("board.txt", grid[1:])
    assert "board.txt, row 1 has 14" in refusal(ask("moves board.txt S"))


def test_review_fails_only_for_a_wrong_score(ask):
    record = "#player1 a A\n#player2 b B\n>a: CATSXYZ 8G TAC +10 10\n"
    write("game.gcg", record)
    result = ask("review game.gcg")
    assert (result.status, "TAC*" in result.stdout) == (0, True)
    assert re.search(r"\na +1 +10 +2 +10\n", result.stdout)
    write("game.gcg", record.replace("+10", "+11"))
    result = ask("review game.gcg --format json")
    assert (result.status, result.rows[0]["score"], result.rows[0]["recorded_score"]) == (1, 10, 11)


def test_a_batch_goes_on_past_a_bad_line(ask):
    result = ask(
        "best - --format words", stdin="\ufefftca\r\n\nc4t\n" + "a" * 50_000 + "\nxyz\nooz"
    )
    assert (result.status, result.stdout) == (2, "tca\tact\nooz\tzoo\n")
    assert re.findall(r"line (\d)", result.stderr) == ["3", "4"]
    assert (
        ask("score - --format csv", stdin="cat\n").stdout == "input,word,score,blanks\ncat,cat,5,\n"
    )


@pytest.mark.parametrize(
    "command",
    [["find", "tac"], ["anagram", "tac"], ["moves", "/".join(["15"] * 15), "TAC"]],
    ids=lambda command: command[0],
)
def test_a_top_beyond_any_count_keeps_everything(command):
    command = [*command, "--dict", write("w.txt", "act cat")]
    assert run(*command, "--top", "9" * 20).stdout == run(*command).stdout != ""


def test_piped_lines_end_as_any_system_ends_them():
    with start("best", "-", "--dict", write("w.txt", "cat zoo"), "--format", "words") as process:
        process.stdin.buffer.write(b"tac\rozo\r\ncaf\xe9\n")
        out, errors = process.communicate()
    assert out == "tac\tcat\nozo\tzoo\n"
    assert re.search("line 3: .* is not UTF-8", errors)


@pytest.mark.parametrize(
    ("option", "words", "hint"),
    [
        ("--starts {ch}", "che", False),
        ("--starts ch", "che", False),
        ("--contains [ch]", "che", False),
        ("--without ll", "calle che", True),
        ("--without [LL]", "che", False),
    ],
)
def test_filters_on_a_tile_of_several_letters(option, words, hint):
    spanish = ["--lang", "es", "--dict", write("w.txt", "calle che"), "--format", "words"]
    result = run("find", *option.split(), *spanish)
    assert (result.stdout.split(), "write [LL]" in result.stderr) == (words.split(), hint)


def test_a_batch_answers_each_line_before_the_next_comes():
    with start("find", "-", "--dict", write("w.txt", "cat zoo"), "--format", "jsonl") as process:
        for rack, word in (("tac", "cat"), ("ozo", "zoo")):
            print(rack, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["word"] == word
        process.stdin.close()
        assert process.wait() == 0


@unix
def test_a_closed_pipe_and_ctrl_c_end_quietly():
    for stop, status in (
        (lambda p: p.stdout.close(), 0),
        (lambda p: p.send_signal(signal.SIGINT), 130),
    ):
        with start("anagram", "abcdefghijklmnoprstuaeiou", "--dict", "basic") as process:
            process.stdout.readline()
            stop(process)
            if not process.stdout.closed:
                process.stdout.read()
            assert (process.wait(), process.stderr.read().strip()) == (status, "")


@unix
def test_a_terminal_gets_progress_tables_and_colour(cache_folder):
    arguments = ["moves", CAT, "S", "--dict", write("w.txt", "cats")]
    first, colourless = on_terminal(*arguments), on_terminal(*arguments, NO_COLOR="1")
    colour = re.compile(r"\x1b\[[\d;]*\b[34]\d[;m]")
    assert ("Indexing" in first, "Indexing" in colourless) == (True, False)
    assert (bool(colour.search(first)), bool(colour.search(colourless))) == (True, False)
    assert all(part in colourless for part in ("3W", "[S]", "(CAT)S", "Score"))


@unix
def test_many_words_on_a_terminal_are_grouped():
    screen = re.sub(r"\x1b\[[\d;]*m", "", on_terminal("find", "aeinrs?", "--dict", "basic"))
    assert "ANSwER" in screen
    assert screen.endswith("words; lower case is a blank\r\n")
    assert max(map(len, screen.splitlines())) <= 80


@pytest.mark.parametrize("command", ["", *wordrack.commands])
def test_the_examples_in_help_run(command):
    write("board.txt", CAT)
    if command == "review":
        write("game.gcg", (FIXTURES / "saved-1.gcg").read_bytes())
    examples = re.findall(r"(?m)^    wordrack (.+)", run(*command.split(), "--help").stdout)
    assert examples
    for example in examples:
        assert run(*shlex.split(example)).status == (1 if command in ("check", "stats") else 0)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("an", ["anagram"]),
        ("solve word", ["words-with-friends", "wordfeud"]),
        ("play te", ["text-twist"]),
        ("moves --game s", ["scrabble"]),
        ("find --rule m", ["min-length", "max-length"]),
        ("find --scores s", ["scrabble"]),
        ("find --dict c", ["common"]),
        ("find --lang n", ["nl", "no"]),
        ("find --format js", ["json", "jsonl"]),
    ],
)
def test_completion(line, expected, monkeypatch):
    monkeypatch.setattr("wordrack.plugins.registry.installed_sources", lambda ask: [])
    monkeypatch.setenv("_WORDRACK_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"wordrack {line}")
    monkeypatch.setenv("COMP_CWORD", str(len(line.split())))
    assert run().stdout.split() == [f"plain,{name}" for name in expected]


def test_a_warm_search_imports_no_heavy_library():
    words = write("w.txt", "cat")
    command = [sys.executable, "-X", "importtime", "-m", "wordrack", "find", "cat", "--dict", words]
    _, warm = (subprocess.run(command, capture_output=True, text=True).stderr for _ in range(2))
    imported = set(re.findall(r"\| +([\w.]+)\n", warm))
    assert "click" in imported
    assert imported.isdisjoint({"attr", "importlib.metadata", "pygtrie", "rich", "textual"})
