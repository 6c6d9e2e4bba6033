"""Playing and solving any game through the command line."""

from helpers import write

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
