"""Word lists in a table: its one column of words, and those of their meanings and weights."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from ...base.errors import later_option, option, quoted
from ...base.sheets import ARTICLE, Column, SheetRow, columns_of, header_at, is_text
from .entries import Entry, Notes, unmarked

WORD_NAME = re.compile(
    r"(?i)#?(head ?)?words?|word ?list|vocab(ulary)?|lemma|terms?|entry|entries|\w+[ _]word"
    r"|mots?|wort|wörter|palabras?|parol[ae]|woord(en)?|słow[oa]|paraul(a|es)|ord|kelime"
)
_MEANING = re.compile(r"(?i)(def(inition)?|meaning|description|gloss|translation|clue|hint|note)s?")
_COUNT = re.compile(r"(?i).*(count|freq|occurrences|zipf).*|score|weight|n")
_RANK = re.compile(r"(?i)(.*[ _])?rank(ing)?|position")
_OTHER = re.compile(r"(?i)#|(example|point|.*hook)s?|length|id|pos|part of speech|type|level")
_TAG = re.compile(r"(?i)(n|v|noun|verb|adj(ective)?|adv(erb)?|det|prep|pron|conj|interj)\.?")


def is_tags(column: Column) -> bool:
    repeats = len(column.cells) > 3 * len(set(column.cells))
    is_grammar = len(column.cells) > 1 and all(map(_TAG.fullmatch, column.cells))
    return column.place > 0 and column.single > 0.5 and (repeats or is_grammar)


def may_be_words(column: Column) -> bool:
    return column.single > 0.5 and not is_tags(column) and not _MEANING.fullmatch(column.name)


def is_name(cell: str) -> bool:
    return any(names.fullmatch(cell) for names in (WORD_NAME, _MEANING, _COUNT, _RANK, _OTHER))


def read_table(
    rows: Iterator[SheetRow],
    separator: str,
    wanted: str | None,
    notes: Notes,
    header: SheetRow | None = None,
) -> Iterator[Entry]:
    top = list(islice(rows, 1000))
    if header is None:
        header, top = _behead(top, wanted, notes)
    if not top:
        return
    columns = columns_of(top, header)
    is_scored = [c.is_numeric and c.name.lower() in ("", "score") for c in columns[:2]]
    is_crossword = separator == ";" and is_scored == [False, True] and wanted in (None, "1")
    words = columns[:1] if is_crossword else _word_columns(columns, top, separator, wanted, notes)
    meanings = _meaning_column([c for c in columns if c not in words and not c.is_numeric])
    weights, sign = _weight_column(columns, words[0])
    used = {*meanings, *(column.place for column in words)}
    for row in _without_totals(chain(top, rows), notes):
        cells = [cell for column in words if is_text(cell := row.cell(column.place))]
        for n, cell in enumerate([] if wanted and cells else row.cells):
            if (n not in used or not cells) and is_text(cell):
                notes.add(row.line, cell, "and other text outside the words' column was left out")
        weight = _weight(row.cell(weights), sign, separator) if sign else None
        for cell in cells:
            word = unmarked(cell.replace(" ", "") if is_crossword else cell)
            yield word, "".join(map(row.cell, meanings)), weight


def _behead(
    rows: list[SheetRow], wanted: str | None, notes: Notes
) -> tuple[SheetRow | None, list[SheetRow]]:
    """The header, if there is one, and the rows below it or below the title."""
    at = header_at(rows, lambda c: WORD_NAME.fullmatch(c) or c.lower() == (wanted or "?").lower())
    at = header_at(rows, _MEANING.fullmatch) if at is None else at
    start = next((n for n, r in enumerate(rows) if len(r.filled) > 1 or r.text.isalpha()), 0)
    for row in rows[: start if at is None else at]:
        notes.add(row.line, row.text, "was skipped as a title")
    if at is None:
        return None, rows[start:]
    if not wanted and sum(map(is_name, rows[at].filled)) < min(2, len(rows[at].filled)):
        notes.add(rows[at].line, rows[at].text, "was skipped as a header")
    return rows[at], rows[at + 1 :]


def _word_columns(
    columns: list[Column], rows: list[SheetRow], separator: str, wanted: str | None, notes: Notes
) -> list[Column]:
    """The column that is asked for or named, with any namesakes, or else the only possible one."""
    row = next((row for row in rows if len(row.filled) > 1), rows[0])
    shown = ", ".join(f"{c.name or c.place + 1}: {quoted(row.cell(c.place))}" for c in columns[:6])
    if wanted:
        if asked := [c for c in columns if wanted.lower() in (c.name.lower(), str(c.place + 1))]:
            return asked
        raise row.fault(f"{option('column')} {quoted(wanted)} is not among {shown}")
    texts = [c for c in columns if c.cells and not c.is_numeric]
    if named := [c for c in texts if WORD_NAME.fullmatch(c.name)]:
        name = min(named, key=lambda c: bool(re.search("[ _]", c.name))).name.lower()
        return [c for c in named if c.name.lower() == name]
    able = [c for c in texts if may_be_words(c)]
    able = [c for c in able if c.is_full] or able or texts
    able = [c for c in able if c.single > able[0].single - 0.2]
    capitals = [c for c in able if not any(map(str.islower, c.cells))]
    is_hooked = len(capitals) == 1 and all(map(str.isupper, capitals[0].cells))
    is_pair = separator == "\t" and [c.place for c in able] == [0, 1] and not capitals
    if not able or (len(able) > 1 and not is_hooked and not is_pair):
        raise row.fault(f"which column holds the words? Give {option('column')} one of {shown}")
    words = capitals[0] if is_hooked else able[0]
    short = [c for c in texts if may_be_words(c) and c.single > 0.8 and c != words]
    terse = [c for c in texts[1:] if not c.name and not any(map(ARTICLE.match, c.cells))]
    if short or words != texts[0] or (terse and separator == ","):
        reading = f"gave its column {words.place + 1}; {later_option('column')} picks another"
        notes.add(row.line, row.text, reading)
    return [words]


def _meaning_column(others: list[Column]) -> list[int]:
    """The place of the one so named, or else of the wordiest, or else of the only other text."""
    texts = [c for c in others if c.cells and not is_tags(c) and not _OTHER.fullmatch(c.name)]
    prose = sorted((c for c in texts if c.single < 1), key=lambda c: -len("".join(c.cells)))
    named = [c for c in others if _MEANING.fullmatch(c.name)]
    named.sort(key=lambda c: c.name.lower().startswith(("note", "hint")))
    return [c.place for c in (named or prose or (texts if len(texts) == 1 else []))[:1]]


def _weight_column(columns: list[Column], words: Column) -> tuple[int, int]:
    """Its place, and its sign: 1 for counts, -1 for ranks, and 0 if there is no such column."""
    lengths = [str(len(word)) for word in words.cells]
    numeric = [c for c in columns if c.is_numeric and (c.name or c.cells != lengths)]
    numeric = [c for c in numeric if set(c.cells) != {"1"}]  # a set, saved as an object
    ranks = [c for c in numeric if _RANK.fullmatch(c.name) or (not c.name and _counts_up(c))]
    counts = [c for c in numeric if c not in ranks and (not c.name or _COUNT.fullmatch(c.name))]
    if len(words.cells) > 20 and words.cells == sorted(words.cells):
        ranks = [c for c in ranks if c.name or c.place > words.place]  # not line numbers
    return (counts[0].place, 1) if counts else (ranks[0].place, -1) if ranks else (0, 0)


def _counts_up(column: Column) -> bool:
    """Whether it holds the numbers from 1 to that of its rows, but for a few ties and gaps."""
    places = {str(n) for n in range(len(column.cells) + 1)}
    return len(places & {cell.strip("#.)") for cell in column.cells}) > 0.8 * len(column.cells)


def _weight(cell: str, sign: int, separator: str) -> float | None:
    thousands = "." if separator == ";" or cell.count(".") > 1 else ","
    number = re.sub(rf"(?<!^0)[{thousands}'\s](?=\d{{3}}\b)", "", cell.strip("#()% ").rstrip("."))
    is_valid = re.fullmatch(r"-?\d*[.,]?\d++([eE][-+]?\d+)?", number[:50])
    return sign * float(is_valid[0].replace(",", ".")) if is_valid else None


def _without_totals(rows: Iterator[SheetRow], notes: Notes) -> Iterator[SheetRow]:
    """The rows, but for a last "Total" with the sum of a column or with nothing beside it."""
    sums: dict[int, int] = {}
    for row, below in pairwise(chain(rows, [SheetRow(0, [])])):
        counts = {n: int(c) for n, c in enumerate(row.cells[:20]) if c.isdecimal() and len(c) < 30}
        is_last = sums and len(below.filled) < 2 and row.is_total
        if is_last and (len(row.filled) == 1 or counts.items() & sums.items()):
            notes.add(row.line, row.text, "was skipped as a row of totals")
            continue
        sums.update({n: sums.get(n, 0) + count for n, count in counts.items()})
        yield row
