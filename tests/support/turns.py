"""Playing and solving any game through the command line."""

from helpers import write
from plugin_code import turn_game

from wordrack.testing import run


def played(line, turns="", words=None, **options):
    """The state at the start and after each turn."""
    own = ["--dict", write("w.txt", words)] if words else []
    stdin = "".join(f"{turn}\n" for turn in turns.split())
    result = run("play", *line.split(), *own, "--format", "jsonl", stdin=stdin, **options)
    assert result.status == 0, result.stderr
    return result.rows


def shown(state):
    return ["".join(cell or "_" for cell in row["cells"]) for row in state["rows"]]


def solved(line, words, **options):
    rows = run(
        "solve", *line.split(), "--dict", write("w.txt", words), "--format", "json", **options
    ).rows
    return [
        " ".join(row["words"]) if "words" in row else (row["word"], row["score"]) for row in rows
    ]


def mine(body, turns="", line="", options="", call=run):
    """The states of a game that is written here. See `turn_game`."""
    plugin = ["--plugin", write("mine.py", turn_game(body, options))]
    stdin = "".join(f"{turn}\n" for turn in turns.split())
    return call("play", "mine", *line.split(), *plugin, "--format", "jsonl", stdin=stdin)
