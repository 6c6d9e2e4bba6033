"""What several test modules share."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import strategies as st

from wordrack import InputError, Lexicon
from wordrack.cli import wordrack
from wordrack.lexicon.meanings.wordnet import find_wordnet
from wordrack.testing import Result

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
CAT = "15/" * 7 + "6CAT6" + "/15" * 7
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal or signals")
needs_wordnet = pytest.mark.skipif(not find_wordnet(), reason="needs WordNet")

shipped = cache(Lexicon.load)


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def words_of(matches):
    return [match.word for match in matches]


def indexed(finder):
    """The finder as it is after many racks of every size."""
    for size in (7, 10, 15):
        finder._search.build_index(size)
    return finder


def as_user(*arguments, stdin=""):
    """Like `wordrack.testing.run`, but with installed plugins and records."""
    done = CliRunner().invoke(wordrack, list(map(str, arguments)), stdin, catch_exceptions=False)
    return Result(done.exit_code, done.stdout, done.stderr)


def every_command():
    """By name, with those of `deck` too."""
    inner = {f"deck {name}": it for name, it in wordrack.commands["deck"].commands.items()}
    return {**wordrack.commands, **inner}


def start(*arguments, **options):
    """The command in a process of its own."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "wordrack", *map(str, arguments)]
    return subprocess.Popen(command, encoding="utf-8", **pipes | options)


def on_terminal(*arguments, **variables):
    """What the command writes to a terminal of 80 columns."""
    import pty

    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80"} | variables
    output = b""
    with start(*arguments, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        with os.fdopen(ours, "rb", buffering=0) as screen:
            try:
                while chunk := screen.read(4096):
                    output += chunk
            except OSError:  # how Linux says that the other end has closed
                pass
    return output.decode()


def refusal(result):
    """The one line with which a command refused its input."""
    assert (result.status, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert line.startswith("wordrack: ")
    return line


def outcome(function, *arguments, **options):
    """The function's result or, if it refuses its input in one line, None."""
    try:
        return function(*arguments, **options)
    except InputError as error:
        message = str(error)
    assert message.strip()
    assert "\n" not in message
    return None


def soup(*pieces, size=12):
    """Texts made of a format's own pieces, with any characters among them."""
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=size).map("".join)


@st.composite
def mutated(draw, text):
    """A valid text with a few stretches cut, doubled or replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 6))
        signs = st.text('0129-+.,/()[]{}?"#>:= \nAaZz', max_size=3)
        middle = draw(signs | st.text(max_size=2) | st.just(text[start:end] * 2))
        text = text[:start] + middle + text[end:]
    return text


def write_wordnet(folder="wordnet"):
    """A few senses of our own, in WordNet's format."""
    senses = {
        "noun": {
            "cat": ['cat 0 000 | a pet; "an example"'],
            "mouse": ["mouse 0 000 | a squeaker"],
            "turkey": ["Turkey 0 000 | a country", "turkey 0 000 | a big bird"],
        },
        "verb": {"see": ["see 0 000 | to use the eyes"], "seed": ["seed 0 000 | to sow"]},
        "adj": {},
        "adv": {},
    }
    for part, words in senses.items():
        data = index = "  1 A heading\n"
        for word, lines in words.items():
            places = []
            for line in lines:
                places.append(f"{len(data):08}")
                data += f"{places[-1]} 05 {part[0]} 01 {line}  \n"
            index += f"{word} {part[0]} {len(lines)} 1 @ {len(lines)} 1 {' '.join(places)}  \n"
        write(f"{folder}/data.{part}", data)
        write(f"{folder}/index.{part}", index)
        write(f"{folder}/{part}.exc", "mice mouse\n" if part == "noun" else "zz z\n")
    return Path(folder).absolute()
