"""The source of plugins for tests."""

from textwrap import dedent, indent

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


def turn_game(body, options=""):
    """A plugin whose game `mine` has these methods, and otherwise shows what it was given."""
    return f"""from wordrack import *

class Base(TurnGame):
    def __init__(self, host):
        self.host, self.said = host, []
    def play(self, text):
        if text == "no":
            raise InputError("no good")
        self.said.append(text)
    def view(self):
        return View([], status=" ".join(self.said))
    def outcome(self):
        return Outcome(score=len(self.said)) if "end" in self.said else None

class Mine(Base):
    "A game."
{indent(dedent(body), "    ")}

@hookimpl
def wordrack_games():
    return {{"mine": Game(turns=Mine, {options})}}
"""
