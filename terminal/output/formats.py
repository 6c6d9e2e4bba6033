"""Results in each output format."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, groupby
from typing import Any, NamedTuple

from ...app.results.fields import DecimalScore, Fields
from ...base.errors import printable
from ..messages import note
from .columns import aligned

FORMATS = ("text", "words", "json", "jsonl", "csv")
_FORMULA_SIGNS = tuple("=+-@\t\r")


class Layout(NamedTuple):
    """How to show one kind of result."""

    fields: Fields  # for JSON and CSV
    name: Callable[[Any], str | None]  # for `--format words`
    headings: Sequence[str] = ()
    cells: Callable[[Any], Sequence[str]] = lambda _: ()  # for text, one for each heading
    # On a terminal: what to draw, if not a table of the cells.
    draw: Callable[[list[Any]], None] | None = None
    group: Callable[[Any], str] | None = None  # in text, a title for each run of results
    titled: bool = False  # whether text keeps its headings in a pipe


def show(
    results: Iterable[Any],
    layout: Layout,
    form: str,
    *,
    streaming: bool = False,
    cut_to_fit: bool = False,
) -> int:
    """Write the results as they come. Returns the exit status: 0, or 1 if there were none.

    With `cut_to_fit`, text on a terminal stops before the first results would scroll away.
    """
    rest = iter(results)
    first = next(rest, None)
    results = [] if first is None else chain([first], rest)
    if form == "text" and cut_to_fit and sys.stdout.isatty():
        from . import screenful

        if streaming:
            screenful.stream(_text(results, layout))
        elif results := list(results):
            screenful.draw(results, partial(_draw, layout=layout))
    elif form != "text" or streaming:
        sys.stdout.writelines(_LINES[form](results, layout))
    elif results := list(results):
        (_draw if sys.stdout.isatty() else _write_columns)(results, layout)
    return int(first is None)


def noting_none(status: int, form: str) -> int:
    """The status of `show`. Where text shows nothing, a note says so."""
    if status and form == "text":
        note("nothing found")
    return status


def _draw(results: list[Any], layout: Layout) -> None:
    from .tables import draw_table

    if layout.draw:
        layout.draw(results)
        return
    for rows in _titled_rows(results, layout):
        draw_table(layout.headings, rows)


def _write_columns(results: list[Any], layout: Layout) -> None:
    for rows in _titled_rows(results, layout):
        sys.stdout.writelines(aligned(rows, layout.headings if layout.titled else ()))


def _titled_rows(results: list[Any], layout: Layout) -> Iterator[list[list[str]]]:
    """The cells of each group of results, once its title has been written."""
    for place, (title, group) in enumerate(groupby(results, layout.group or (lambda _: ""))):
        if title:
            print(f"\n{title}" if place else title)
        yield [[printable(cell) for cell in layout.cells(result)] for result in group]


def _text(results: Iterable[Any], layout: Layout) -> Iterator[str]:
    return (printable("  ".join(layout.cells(result)).rstrip()) + "\n" for result in results)


def _words(results: Iterable[Any], layout: Layout) -> Iterator[str]:
    names = filter(None, map(layout.name, results))
    return ("\t".join(map(printable, name.split("\t"))) + "\n" for name in names)


def _objects(results: Iterable[Any], layout: Layout) -> Iterator[str]:
    from json import JSONEncoder

    encode = JSONEncoder(ensure_ascii=False).encode
    for result in results:
        record = layout.fields.record(result)
        if DecimalScore in map(type, record.values()):
            pairs = (
                f'"{k}": {v if type(v) is DecimalScore else encode(v)}' for k, v in record.items()
            )
            yield without_controls(f"{{{', '.join(pairs)}}}")
        else:
            yield without_controls(encode(record))


def without_controls(json: str) -> str:
    """The same JSON, with escapes for all that could steer a terminal."""
    if json.isprintable():
        return json
    from json import dumps

    return "".join(char if char.isprintable() else dumps(char)[1:-1] for char in json)


def _jsonl(results: Iterable[Any], layout: Layout) -> Iterator[str]:
    return (text + "\n" for text in _objects(results, layout))


def _json(results: Iterable[Any], layout: Layout) -> Iterator[str]:
    lead = "[\n  "
    for text in _objects(results, layout):
        yield lead + text
        lead = ",\n  "
    yield "\n]\n" if lead[0] == "," else "[]\n"


def _csv(results: Iterable[Any], layout: Layout) -> Iterator[str]:
    import csv
    from types import SimpleNamespace

    # With this for a file, writerow returns the line.
    writer = csv.writer(SimpleNamespace(write=str), lineterminator="\n")
    yield writer.writerow(layout.fields.keys)
    for result in results:
        yield writer.writerow(map(_csv_cell, layout.fields.values(result)))


def _csv_cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        items = [_csv_item(item) if isinstance(item, dict) else str(item) for item in value]
        value = ("; " if any(" " in item for item in items) else " ").join(items)
    if isinstance(value, str):
        # A spreadsheet would run such a cell as a formula.
        is_formula = value.lstrip(" ").startswith(_FORMULA_SIGNS)
        return f"'{printable(value)}" if is_formula else printable(value)
    return value


def _csv_item(fields: Mapping[str, object]) -> str:
    return ":".join("" if value is None else str(value) for value in fields.values())


_LINES = {"text": _text, "words": _words, "json": _json, "jsonl": _jsonl, "csv": _csv}
