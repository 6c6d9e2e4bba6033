"""What is installed and set, and where each thing comes from."""

import os
from operator import itemgetter

import click

from ...app.results.catalogue import KINDS, SETTINGS, Listed, fields_of, listed, settings_of
from ...app.settings import settings_file
from ...app.workspace import Workspace
from ...base.errors import printable
from ..output.formats import Layout, show
from . import options
from .options import OneOf


@click.command("list")
@click.argument("kind", type=OneOf(KINDS))
@options.together(options.output, options.with_workspace)
def list_(workspace: Workspace, kind: str, form: str) -> int:
    """What is installed, and where each thing comes from.

    \b
    Example:
      wordrack list games
    """
    rows = listed(workspace, kind)
    headings = [key.capitalize() for key in rows[0]]
    layout = Layout(fields_of(rows[0]), itemgetter("name"), headings, _cells, _draw)
    return show(rows, layout, form)


@click.command()
@options.together(options.output, options.with_workspace)
def settings(workspace: Workspace, form: str) -> int:
    """Your defaults, where each comes from, and the file that holds them.

    \b
    That file is TOML, such as:
      dict = "club"
      scores = "words-with-friends"
      [dicts]
      club = "~/words/club.txt"

    \b
    Example:
      wordrack settings
    """
    file, rows = settings_file(), settings_of(workspace)
    if form == "text" and file:
        state = "" if os.path.lexists(file) else " (not made yet)"
        print(f"The settings file is {printable(str(file))}{state}")
    return show(rows, _SETTINGS, form)


_SETTINGS = Layout(
    SETTINGS,
    itemgetter(0),
    ["Setting", "Value", "From"],
    lambda row: [row[0], row[1] or "none", "the file" if row[2] == row[3] else row[2]],
)


def _cells(row: Listed) -> list[str]:
    return [printable(", ".join(it) if isinstance(it, list) else it or "") for it in row.values()]


def _draw(rows: list[Listed]) -> None:
    """Two columns, since one for each key would leave too little room for any."""
    from ..output.tables import draw_table

    def about(row: Listed) -> str:
        texts = dict(zip(row, _cells(row), strict=True))
        facts = [
            f"{key}: {texts[key]}"
            for key in row
            if key not in ("name", "description") and texts[key]
        ]
        return f"{texts.get('description', '')} ({'; '.join(facts)})".strip()

    draw_table(["Name", "About"], [[printable(row["name"]), about(row)] for row in rows])
