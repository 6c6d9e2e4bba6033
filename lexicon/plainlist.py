"""Word lists in plain text: words, and the titles, numbers and notes that stand around them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile
from pathlib import Path

from .errors import InputError, quoted
from .sheets import is_number

_COMMENT = re.compile(r"(^|\s)#.*", re.DOTALL)
_NOTE = re.compile(r"\t| [-–—=] | [(\[]")
_SEPARATOR = re.compile(r'[\s,;"]+')
_PROSE = re.compile(r"[^\W\d][.:!?](\s|$)|[()]|\b(words?|list|dictionary)\b", re.IGNORECASE)
_TITLE_LINES = 40


def read_plain(path: Path, lines: Iterable[str]) -> Iterator[str]:
    lines = iter(lines)
    top = [_COMMENT.sub("", line).strip() for line in islice(lines, 5 * _TITLE_LINES)]
    glossary = any(_headwords(_tokens(line), shortest=2) for line in top)
    for line in chain(top[_title_length(path, top) :], lines):
        line = line.strip()
        if line.isalpha():
            yield line
        else:
            yield from _entries(_COMMENT.sub("", line), glossary)


def _tokens(line: str) -> list[str]:
    """What has a letter in it and is no number."""
    pieces = _SEPARATOR.split(line)
    return [piece for piece in pieces if any(map(str.isalpha, piece)) and not is_number(piece)]


def _entries(line: str, glossary: bool = True) -> list[str]:
    """A line's words, without its note. Only in a glossary is `A` or `I` a word with a note."""
    field = next((field for field in _NOTE.split(line) if _tokens(field)), "")
    tokens = _tokens(field)
    if _is_comma_list(field):
        return tokens
    return _headwords(tokens, shortest=1 if glossary else 2) or tokens


def _is_comma_list(line: str) -> bool:
    return all(len(_tokens(part)) <= 1 for part in re.split("[,;]", line))


def _headwords(tokens: list[str], shortest: int) -> list[str]:
    """The upper-case words before lower-case text, if the line has that shape."""
    upper = list(takewhile(str.isupper, tokens))
    if not upper or len(upper) == len(tokens) or len(upper[0]) < shortest:
        return []
    return upper[:1] + [word for word in upper[1:] if len(word) > 1]  # not the A of "CAT A pet"


def _title_length(path: Path, lines: list[str]) -> int:
    """How many lines at the top are a title."""
    filled = [(n, line) for n, line in enumerate(lines) if _tokens(line)]
    if len(filled) < 2:
        return 0
    body = [line for _, line in filled[len(filled) // 2 :]]
    if paragraph := _opening_paragraph(lines, filled[0][0], body):
        return paragraph
    head = list(takewhile(lambda item: _is_several(item[1], body), filled))
    body = [line for _, line in filled[len(head) :]]
    if not 0 < len(head) <= _TITLE_LINES or not _is_one_a_line(body):
        return 0
    end = head[-1][0] + 1
    mixed_case = any(line not in (line.lower(), line.upper()) for _, line in head)
    if any(_PROSE.search(line) and line != line.lower() for _, line in head):
        return end
    if len(body) < max(2, len(head)) or all(_is_comma_list(line) for _, line in head):
        return 0
    if (mixed_case and not body[0].istitle()) or any(_PROSE.search(line) for _, line in head):
        return end
    if not lines[end]:
        return end
    raise InputError(
        f"{path}, line {head[0][0] + 1}: {quoted(head[0][1])} could be a title or words; "
        "put # before a title, or give each word a line"
    )


def _opening_paragraph(lines: list[str], start: int, body: list[str]) -> int:
    """The end of a first paragraph that is plainly prose, set off by an empty line; or 0."""
    paragraph = list(takewhile(bool, lines[start:]))
    end = start + len(paragraph)
    if len(paragraph) > 3 or not any(lines[end:]):
        return 0
    prose = [line for line in paragraph if _PROSE.search(line) and re.search(r"\w[ :]", line)]
    return end if any(line != line.lower() and _is_several(line, body) for line in prose) else 0


def _is_several(line: str, body: list[str]) -> bool:
    """Whether a line is more than one word with its note."""
    if line.endswith(":") or len(_entries(line)) > 1:
        return True
    # "NWL word list" or "Words (2026)" is a word with a note only among others that have one.
    noted = any(len(_tokens(other)) > 1 or _NOTE.search(other) for other in body if other != line)
    return not noted and " " in line and bool(re.search(r"(?i)\b(words|list|(19|20)\d\d\W)", line))


def _is_one_a_line(lines: list[str]) -> bool:
    return 10 * sum(len(_entries(line)) > 1 for line in lines) < len(lines)
