"""The source of plugins for tests."""

HEAD = "from wordrack import *\n"


def hook(name, result):
    return f"@hookimpl\ndef wordrack_{name}():\n    return {result}\n"


def table(name, value):
    return HEAD + hook("score_tables", {name: {"a": value}})


GOOD = """
from wordrack import *

def sized(letters, size: int = 2):
    "Words of one size."
    return Puzzle(letters, filters=[rules.length(size, size)], scoring=[rules.score(len)])

@hookimpl
def wordrack_games():
    return {"sized": Game(sized)}

@hookimpl
def wordrack_rules():
    return {"palindrome": lambda: rules.where(lambda w: w == w[::-1]), "has": rules.contains}

@hookimpl
def wordrack_score_tables():
    return {"wow": {"o": 10, "w": 42}}

@hookimpl
def wordrack_dictionaries():
    return {"tiny": ["wow", "ow", "woo"]}
"""


def found(result):
    return [(row["word"], row["score"]) for row in result.rows]
