import signal

import pytest
from helpers import CAT, refusal, start, unix

from wordrack.testing import run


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
