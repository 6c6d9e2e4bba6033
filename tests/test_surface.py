"""Everything that is public, against fixtures/surface.txt.

A line of that file is a promise. Add lines for new features; change one only if whatever worked
with the old line works with the new.
"""

import inspect
import json
import re
from random import Random

import click
from helpers import FIXTURES, ROOT, as_user, every_command

import wordrack
from wordrack import classroom, rules, testing
from wordrack.games import scrabble
from wordrack.games.levels import Words
from wordrack.plugins.hooks import HOOKS

PAGES = ("api", "boards", "parallel", "plugins", "words")
API_PAGES = "".join(
    page.read_text("utf-8") for name in PAGES for page in ROOT.glob(f"docs/{name}.md")
)
PROMISED = (FIXTURES / "surface.txt").read_text("utf-8")
CGP = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/13AT CS/"
OUTPUTS = [
    ["find", "cat"],
    ["find", "cat", "--sort", "probability", "--hooks"],
    ["find", "-"],
    ["best", "cat"],
    ["score", "cat"],
    ["check", "cat"],
    ["check", "cat", "--hooks", "--meanings"],
    ["check", "cat", "--judge"],
    ["define", "cat"],
    ["settings"],
    ["anagram", "cat"],
    ["solve", "text-twist", "cat"],
    ["moves", CGP],
    ["review", FIXTURES / "saved-1.gcg"],
    ["moves", CGP, "--sort", "equity"],
    ["analyse", CGP, "--iterations", "1", "--seed", "1"],
    ["fit", "--games", "1", "--dict", "basic"],
    ["match", "medium", "medium", "--games", "2", "--dict", "basic"],
    ["stats"],
    ["deck", "list"],
    ["deck", "export", "cats"],
    *(["list", kind] for kind in ("games", "rules", "scores", "dicts", "bots", "langs", "plugins")),
]


def call(name, function):
    """How a function is called, without the annotations, which promise nothing."""
    signature = inspect.signature(function)
    parameters = [
        each.replace(annotation=each.empty, default=shown(each.default))
        for each in signature.parameters.values()
    ]
    text = signature.replace(parameters=parameters, return_annotation=signature.empty)
    return f"{name}{text}".replace("Ellipsis", "...")


def shown(default):
    plain = default in (inspect.Parameter.empty, None, ()) or isinstance(default, str | int)
    return default if plain else ...


def documented(name):
    """The names in code spans of those sections of the API pages that mention a class."""
    sections = [text for text in re.split(r"(?m)^## ", API_PAGES) if re.search(rf"`{name}\b", text)]
    return set(re.findall(r"[`.](\w+)[`(]", "".join(sections)))


def members(name, value):
    """Those that are public: documented, or promised already. Others are for the package's use."""
    public = documented(name) | set(re.findall(rf"(?m)^{name}\.(\w+)", PROMISED))
    for member in dir(value):
        if member in public and not member.startswith("_"):
            part = getattr(value, member)
            yield call(f"{name}.{member}", part) if inspect.isroutine(part) else f"{name}.{member}"


def python_surface():
    lexicon = wordrack.Lexicon(["at", "cat"])
    finder, mover = wordrack.Finder(lexicon), scrabble.MoveFinder(lexicon)
    position = scrabble.Position.from_cgp(CGP)
    registry = wordrack.Registry(installed=False)
    game = registry.game("scrabble")
    built = [lexicon, finder, mover, position, registry, game, game.board, game.rounds]
    built += [game.puzzle("cat"), wordrack.Row(""), wordrack.View([]), wordrack.Outcome(won=True)]
    handed_out = [lexicon.cursor(), lexicon.language, finder.best()]
    handed_out += [
        wordrack.Host(Words(lexicon, lexicon), Random(), {}),
        rules.exact(),
        testing.Result(0, "[]", ""),
    ]
    for module in (wordrack, rules, scrabble, classroom, testing):
        for name in module.__all__:
            value = getattr(module, name)
            callable_ = inspect.isfunction(value) or value in [type(each) for each in built]
            path = f"{module.__name__}.{name}"
            yield call(path, value) if callable_ else path
    for value in built + handed_out:
        yield from members(type(value).__name__, value)
    for name in ("Choice", "Verdict", "PlayedGame"):
        yield from members(name, getattr(scrabble, name))
    yield from members("Move", mover.best(position))
    yield from members("TurnGame", wordrack.TurnGame)
    yield from (f"hook {hook}" for hook in HOOKS.values())


def command_surface():
    for name, command in every_command().items():
        for place, each in enumerate(command.params):
            choices = "|".join(each.type.choices) if isinstance(each.type, click.Choice) else ""
            if isinstance(each, click.Argument):
                form = f"argument {place + 1}{'...' * (each.nargs < 0)}{'?' * (not each.required)}"
            else:
                form = "/".join(each.opts) + ("" if each.is_flag else "=") + "..." * each.multiple
            yield f"command {name}: {form}{choices}"


def output_surface():
    as_user("play", "text-twist", "cat", stdin="cat\nq\n")  # something for `stats` to show
    as_user("deck", "add", "cats", "cat", "--exact")
    as_user("study", stdin="act\ncat\n")
    for arguments in OUTPUTS:
        built_in = ["--no-plugins"] if arguments[0] == "list" else []
        printed = {
            form: as_user(*arguments, *built_in, "--format", form, stdin="cat").stdout
            for form in ("json", "csv")
        }
        rows = json.loads(printed["json"])
        name = " ".join(part for part in arguments if isinstance(part, str) and part != CGP)
        keys = [f"{key} {type(value).__name__}" for key, value in rows[0].items()]
        yield f"json of {name}: {', '.join(keys)}"
        yield f"csv of {name}: {printed['csv'].splitlines()[0]}"
        if arguments[0] == "list":
            yield from (f"built-in {arguments[1]}: {row['name']}" for row in rows)


def test_the_public_surface_is_as_promised():
    assert (
        sorted([*python_surface(), *command_surface(), *output_surface()]) == PROMISED.splitlines()
    )
