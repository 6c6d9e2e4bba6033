"""The manual's examples run, and it mentions everything that is public."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest
from helpers import ROOT, every_command, write

import wordrack
from wordrack import classroom, rules, testing
from wordrack.games import scrabble
from wordrack.plugins.hooks import HOOKS
from wordrack.rules.builtin import wordrack_rules

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def shell(command):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    options = {"env": os.environ | {"PATH": path}, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.run(command, shell=True, stdout=subprocess.PIPE, **options).stdout


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search("```(console|pycon)", page.read_text("utf-8"))],
    ids=lambda page: page.name,
)
def test_examples_print_what_the_page_says(page):
    session, wrong = "", []
    for kind, title, code in BLOCK.findall(page.read_text("utf-8")):
        if title:
            write(title, code)
        elif kind == "pycon":
            session += code + "\n"
        elif kind == "console":
            for example in re.split(r"(?m)^\$ ", code)[1:]:
                command, _, expected = example.partition("\n")
                printed = shell(command)
                if not doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS):
                    wrong.append(f"$ {command}\n{printed}")
    examples = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    doctest.DocTestRunner().run(examples, out=wrong.append)
    assert not wrong, "\n".join(wrong)


def test_every_hook_and_rule_is_in_the_plugin_guide():
    guide = (ROOT / "docs" / "plugins.md").read_text("utf-8")
    names = [*(f"| `{hook}`" for hook in HOOKS.values()), *(f"`{n}" for n in rules.__all__)]
    assert [name for name in names if name not in guide] == []


def test_every_public_name_is_in_the_manual():
    modules = [wordrack, scrabble, classroom, testing]
    code = " ".join(re.findall(r"`([^`\n]+)`", MANUAL))
    assert {name for module in modules for name in module.__all__} <= set(re.findall(r"\w+", code))


def test_every_command_option_and_named_rule_is_in_the_manual():
    names = {f"`{name}" for name in every_command()}
    for command in every_command().values():
        names |= {p.opts[-1] for p in command.params if isinstance(p, click.Option)}
    assert [name for name in names if name not in MANUAL] == []
    assert [name for name in wordrack_rules() if not re.search(f"--(rule )?{name}", MANUAL)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text("utf-8").replace("`", ""))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
