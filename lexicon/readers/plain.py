"""Word lists in plain text: words, and the titles, numbers and notes that stand around them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise, takewhile
from pathlib import Path

from ...base.errors import InputError, quoted
from ...base.sheets import Doubts, is_number

ARTICLES = ("a", "an", "the", "to")  # how a meaning tends to begin
_COMMENT = re.compile(r"(^|\s)#.*", re.DOTALL)
_NOTE = re.compile(r"\t| [-–—=] | [(\[]|:\s")
_BRACKETED = re.compile(r" [(\[][^()\[\]]*[)\]](?=[,;]|$)")
_SEPARATOR = re.compile(r'^\d+[.)]|[\s,;"]+')
_PROSE = re.compile(r"[^\W\d][.:!?](\s|$)|[()]|\b(words?|list|dictionary)\b", re.IGNORECASE)
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_TITLE_LINES = 40


def read_plain(path: Path, lines: Iterable[str], doubts: Doubts) -> Iterator[str]:
    lines = map(str.strip, lines)
    top = [_COMMENT.sub("", line).strip() for line in islice(lines, 5 * _TITLE_LINES)]
    start = _title_length(path, top)
    title = " ".join(top[:start]).strip()
    if title.islower():
        doubts.add(None, title, "was skipped as a title")
    glossary = any(_headwords(_tokens(line), shortest=2) for line in top)
    _refuse_definitions(path, top, start, glossary)
    counts = [count for line in top[start:] if (count := len(_entries(line, glossary)))]
    one_a_line = 2 * counts.count(1) >= len(counts)
    above = ""
    for number, (line, below) in enumerate(pairwise(chain(top[start:], lines, [""])), start + 1):
        if not above and _is_heading(line, below):
            doubts.add(number, line, "was skipped as a heading")
        elif line.isalpha():
            yield line
        elif line:
            words = _entries(line := _COMMENT.sub("", line), glossary)
            if reading := _doubt(line, words, one_a_line):
                doubts.add(number, line, reading)
            yield from words
        above = line


def _tokens(line: str) -> list[str]:
    """What has a letter in it and is no number."""
    pieces = _SEPARATOR.split(line)
    return [piece for piece in pieces if any(map(str.isalpha, piece)) and not is_number(piece)]


def _entries(line: str, glossary: bool = True) -> list[str]:
    """A line's words, without its note. Only in a glossary is `A` or `I` a word with a note."""
    fields = _NOTE.split(_BRACKETED.sub("", line))
    field = next((field for field in fields if _tokens(field)), "")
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


def _doubt(line: str, words: list[str], one_a_line: bool) -> str | None:
    """How a line was read, if its writer may have meant it otherwise."""
    if len(words) > 1 and not _is_comma_list(_BRACKETED.sub("", line)):
        is_sentence = words[0].istitle() and words[1].islower()
        return "was read as several words" if one_a_line or is_sentence else None
    if ": " in line or (line.count("\t") > 1 and all(map(str.isalpha, line.split("\t")))):
        return "was read as one word and a note"
    return None


def _is_heading(line: str, below: str) -> bool:
    """Whether the first line of a group is underlined, or is like "Week 2" or "3 letter words"."""
    if _UNDERLINE.fullmatch(below):
        return bool(_tokens(line))
    is_numbered = re.search(r"\d", line) and _tokens(below) and not re.search(r"\d", below)
    return bool(is_numbered and re.match(r"[^\W\d]+ \d|\d", line) and _is_label(line))


def _is_label(line: str) -> bool:
    return line[0].isupper() or bool(re.search(r"(?i)\b(letters?|words)\b", line))


def _refuse_definitions(path: Path, top: list[str], start: int, glossary: bool) -> None:
    """In "cat a small pet", nothing shows where the word ends and its meaning begins."""
    lines = [(n, words) for n in range(start, len(top)) if (words := _entries(top[n], glossary))]
    defined = [n for n, words in lines if len(words) > 2 and words[1].lower() in ARTICLES]
    if 2 * len(defined) > len(lines) > 1:
        raise InputError(
            f"{path}, line {defined[0] + 1}: {quoted(top[defined[0]])} could be words or a word "
            "and its meaning; put a tab or # before a meaning, or give each word a line"
        )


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
    if not lines[end] and any(line != line.lower() for _, line in head):
        return end
    raise InputError(
        f"{path}, line {head[0][0] + 1}: {quoted(head[0][1])} could be a title or words; "
        "put # before a title, or give each word a line"
    )


def _opening_paragraph(lines: list[str], start: int, body: list[str]) -> int:
    """The end of a first paragraph that is plainly prose, set off by an empty line; or 0."""
    paragraph = list(takewhile(bool, lines[start:]))
    end = start + len(paragraph)
    if len(paragraph) > 3 or not any(lines[end:]) or any(map(str.isalpha, paragraph[1:])):
        return 0
    prose = [line for line in paragraph if _PROSE.search(line) and re.search(r"\w[ :]", line)]
    return end if any(line != line.lower() and _is_several(line, body) for line in prose) else 0


def _is_several(line: str, body: list[str]) -> bool:
    """Whether a line is more than one word with its note."""
    if line.endswith(":") or len(_entries(line)) > 1:
        return True
    # "NWL word list" or "Source: SCOWL" is a word with a note only among others that have one.
    noted = any(len(_tokens(other)) > 1 or _NOTE.search(other) for other in body if other != line)
    return (
        not noted and " " in line and bool(re.search(r"(?i)\b(words|list|(19|20)\d\d\W)|: ", line))
    )


def _is_one_a_line(lines: list[str]) -> bool:
    return 10 * sum(len(_entries(line)) > 1 for line in lines) < len(lines)
