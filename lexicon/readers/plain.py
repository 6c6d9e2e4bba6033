"""Words alone or with their meanings, and the titles and numbers that stand around them."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, repeat, takewhile

from ...base.errors import InputError, quoted
from ...base.sheets import ARTICLE, blocks_of, is_text, most
from .entries import Entry, Notes, unmarked

_BULLET = re.compile(r"^(\d+[.)]|[\d,]+\s|[-*•]\s)\s*")
_MARK = re.compile(r"\t|\s[-–—=]\s|\s(?=[(\[]|(?:n|v|adj|adv)\. )|:\s|\s\s(?=(?:an?|the|to) \w)")
_HOOKS = re.compile(r"^[a-z]+ +(?=[A-Z]{2,}\S*( +[a-z]+)?$)")  # the s of "s CAT s"
_BRACKETED = re.compile(r" [(\[][^()\[\]]*[)\]](?=[,;]|$)")
_PROSE = re.compile(r"(?i)[^\W\d][.:!?](\s|$)|[()]|\b(words?|list|dictionary)\b")
_LABEL = re.compile(r"[A-Z]\w* \d+\b.*|\d.*\b(?i:letters?|words)\b.*")  # Week 2; 3 letter words
_SIGNS = [*' \t\f\xa0\u2028,;:|"#+$·=0123456789', "---", "//"]  # without these, a line is one word
_TOP = 200  # lines among which a title is looked for


def read_plain(text: str, glossary: bool, notes: Notes) -> Iterator[Iterable[Entry]]:
    """The entries in batches, so that lines of one word each need no Python of their own."""
    top = [line.strip()[:500] for line in text[:100_000].split("\n")[:_TOP]]
    filled = {n: line for n, line in enumerate(top, 1) if is_text(line) and line[0] != "#"}
    filled = {n: line for n, line in filled.items() if not _is_heading(line, [*top, ""][n])}
    title = _title(filled, glossary)
    body = {n: _parts(line, glossary)[0] for n, line in filled.items() if n not in title}
    one_a_line = not most(len(words) > 1 for words in body.values())
    defined = [n for n, words in body.items() if ARTICLE.match(" ".join(words[1:]))]
    if 2 * len(defined) > max(2, len(body)):
        raise InputError(
            f"line {defined[0]}: {quoted(filled[defined[0]])} could be words or a word and its "
            "meaning; put a tab before a meaning, or give each word a line"
        )
    start, above = 1, ""
    for block in blocks_of(text):
        lines = block.split("\n")
        if not any(sign in block for sign in _SIGNS):
            yield zip(filter(None, lines), repeat(""), repeat(None))
            start, above = start + len(lines), lines[-1]
            continue
        for number, (line, below) in enumerate(pairwise(map(str.strip, [*lines, ""])), start):
            if number in title or (not above and _is_heading(line, below)):
                notes.add(number, line, "was skipped as a title or heading")
            elif re.match(r"#+\w|//|--\s|;\s", line):
                notes.add(number, line, "was skipped as a comment")
            elif line and not line.startswith("#"):
                words, meaning = _parts(line, glossary)
                if reading := _doubt(line, words, meaning, one_a_line, glossary):
                    notes.add(number, line, reading)
                yield zip(words, repeat(meaning), repeat(None))
            start, above = number + 1, line


def is_glossary(sample: list[str]) -> bool:
    """Whether most lines have a word and then a meaning, before any separator of cells."""
    starts = [_parts(re.split(r"[\t,;|]", line.strip())[0], True) for line in sample]
    return most(len(words) == 1 and is_text(rest) and len(words[0]) > 1 for words, rest in starts)


def _words(text: str) -> list[str]:
    return [unmarked(piece) for piece in re.split(r'[\s,;|"]+', text) if is_text(piece)]


def _is_list(text: str) -> bool:
    """Whether the text is several single words, with signs between them."""
    parts = re.split(r"[,;\t]| - ", _BRACKETED.sub("", text))
    return len(parts) > 1 and all(len(_words(part)) <= 1 for part in parts)


def _parts(line: str, glossary: bool) -> tuple[list[str], str]:
    """A line's words, and the meaning beside them. Only in a glossary does `A` have one."""
    if line.isalpha():
        return [line], ""
    line = _BULLET.sub("", re.sub(r"\s#.*", "", line))
    line = _HOOKS.sub("", line) if glossary else line
    bare = _BRACKETED.sub("", line)
    if _is_list(bare) and (
        not _MARK.search(bare) or (bare.count("\t") > 1 and len(_words(bare)) > 2)
    ):
        return _words(bare), " ".join(map(str.strip, _BRACKETED.findall(line)))
    head, *rest = _MARK.split(line, maxsplit=1)
    if rest and not is_text(head):
        head, *rest = _MARK.split(line := rest[0], maxsplit=1)
    words = _words(head)
    upper = list(takewhile(str.isupper, words))
    if 0 < len(upper) < len(words) and (glossary or len(upper[0]) > 1):
        upper = upper[:1] + [word for word in upper[1:] if len(word) > 1]  # not A in "CAT A pet"
        return upper, "".join(line.split(maxsplit=len(upper))[len(upper) :])
    return words, "".join(rest).strip()


def _doubt(line: str, words: list[str], meaning: str, one_a_line: bool, glossary: bool) -> str:
    """How a line was read, if its writer may have meant it otherwise."""
    if len(words) > 1 and not _is_list(line):
        is_odd = words[0].islower() != words[1].islower() or re.match(r"\S+\s\s+\S+ \S", line)
        if one_a_line or is_odd or ARTICLE.match(" ".join(words[1:])):
            return "was read as several words"
    if glossary and _HOOKS.match(line):
        return "was read as a word between its hooks"
    is_label = not glossary or (_is_list(meaning) and not "".join(words).isupper())
    is_label = is_label and is_text(meaning) and meaning[0] not in "(["
    return "was read as a word and its meaning" if is_label else ""


def _is_heading(line: str, below: str) -> bool:
    """Whether the first line of a group is underlined, or is like "Week 2"."""
    if below.startswith(("===", "---")):
        return is_text(line)
    return bool(_LABEL.fullmatch(line)) and is_text(below) and not re.search(r"\d", below)


def _title(filled: dict[int, str], glossary: bool) -> list[int]:
    """The numbers of the lines of prose that stand above the words."""

    def is_several(number: int) -> bool:
        words, meaning = _parts(line := filled[number], glossary)
        is_label = meaning and not glossary and re.search(r"(?i): |\b(words|list|20\d\d)\b", line)
        return len(words) > 1 or line.endswith(":") or bool(is_label)

    head = list(takewhile(is_several, filled))
    paragraph = [n for place, n in enumerate(filled) if n - place == min(filled)]
    for numbers in (paragraph, head):
        text, body = " ".join(filled[n] for n in numbers), list(filled)[len(numbers) :]
        is_prose = bool(_PROSE.search(text)) and not text.islower() and not _is_list(text)
        if not head or not body or any(filled[n].isalpha() for n in numbers):
            continue
        if numbers is paragraph:
            if is_prose and len(numbers) <= 3:
                return numbers
        elif 10 * sum(len(_parts(filled[n], glossary)[0]) > 1 for n in body) < len(body):
            if not is_prose and (len(body) < max(2, len(head)) or _is_list(filled[head[0]])):
                return []
            if text.islower() and not _PROSE.search(text):
                raise InputError(
                    f"line {head[0]}: {quoted(filled[head[0]])} could be a title or words; "
                    "put # before a title, or give each word a line"
                )
            return head
    return []
