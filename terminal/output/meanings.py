"""Meanings: beside any kind of result, and on their own."""

import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from ...app.results import words
from ...app.results.words import Definition
from ...base.errors import printable
from ...lexicon.alphabet import Alphabet
from ..messages import note
from .formats import Layout

if TYPE_CHECKING:
    from ...app.meanings import Meanings

_NONE = "valid, but there is no meaning on file"
_WIDEST = 100  # longer lines are hard to read


def with_meanings(layout: Layout, meanings_of: Callable[[Any], Sequence[str]]) -> Layout:
    """The layout with one more key. Text has room only for the first meaning."""
    return layout._replace(
        fields=layout.fields.then(words.meanings(meanings_of)),
        headings=[*layout.headings, "Meaning"],
        cells=lambda result: [*layout.cells(result), next(iter(meanings_of(result)), "")],
        draw=None,
    )


def acknowledge(meanings: "Meanings", form: str) -> None:
    """Give WordNet its credit, or say how to get it."""
    if meanings.lack:
        note(meanings.lack)
    elif meanings.credit and form == "text":
        print(meanings.credit)


DEFINITIONS = Layout(words.DEFINITIONS, lambda it: None if it.checked.reasons else it.checked.word)


def write_definitions(definitions: Sequence[Definition], alphabet: Alphabet) -> None:
    from shutil import get_terminal_size
    from textwrap import fill

    width = min(get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else sys.maxsize
    for checked, meanings in definitions:
        print(alphabet.upper(checked.word))
        for line in meanings or [checked.why(alphabet) or _NONE]:
            print(fill(printable(line), width, initial_indent="  ", subsequent_indent="      "))
