import json
import re

from helpers import start, write


def test_a_batch_goes_on_past_a_bad_line(ask):
    result = ask(
        "best - --format words", stdin="\ufefftca\r\n\nc4t\n" + "a" * 50_000 + "\nxyz\nooz"
    )
    assert (result.status, result.stdout) == (2, "tca\tact\nooz\tzoo\n")
    assert re.findall(r"line (\d)", result.stderr) == ["3", "4"]
    assert (
        ask("score - --format csv", stdin="cat\n").stdout == "input,word,score,blanks\ncat,cat,5,\n"
    )


def test_piped_lines_end_as_any_system_ends_them():
    with start("best", "-", "--dict", write("w.txt", "cat zoo"), "--format", "words") as process:
        process.stdin.buffer.write(b"tac\rozo\r\ncaf\xe9\n")
        out, errors = process.communicate()
    assert out == "tac\tcat\nozo\tzoo\n"
    assert re.search("line 3: .* is not UTF-8", errors)


def test_a_batch_answers_each_line_before_the_next_comes():
    with start("find", "-", "--dict", write("w.txt", "cat zoo"), "--format", "jsonl") as process:
        for rack, word in (("tac", "cat"), ("ozo", "zoo")):
            print(rack, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["word"] == word
        process.stdin.close()
        assert process.wait() == 0
