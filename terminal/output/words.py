"""How words are shown: matches, verdicts and anagrams."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from ...app.checking import Checked, Judged
from ...base.errors import counted
from ...base.points import score_text
from ...lexicon.alphabet import Alphabet, bracketed
from ...lexicon.language import count_ways
from ...lexicon.lexicon import Lexicon
from ...lexicon.match import Match
from ...rules.finder import Order
from .formats import Layout, number

_FEW = 12  # so few words get a row each
_RARE = "*"
_HOOK_KEYS = ("front_hooks", "back_hooks")
_HOOK_HEADINGS = ("Front hooks", "Back hooks")


class Ranked(NamedTuple):
    rank: int  # its place in the whole list, from 1
    match: Match


def match_layout(lexicon: Lexicon, order: Order | None = None, hooks: bool = False) -> Layout:
    """The layout of `Ranked` matches."""
    alphabet = lexicon.alphabet

    def cells(ranked: Ranked) -> list[str]:
        match = ranked.match
        notes = [f"?={alphabet.upper(letter)}" for letter in match.blanks]
        notes += ["rare"] if lexicon.is_rare(match.word) else []
        return [_shown(match, alphabet), score_text(match.points), " ".join(notes)]

    layout = Layout(
        ["word", "score", "blanks"],
        lambda it: [it.match.word, number(it.match.points), it.match.blanks],
        lambda it: it.match.word,
        ["Word", "Score", "Notes"],
        cells,
        group=(lambda it: counted(len(it.match.tiles), "letter")) if order == "length" else None,
    )
    if order == "probability":
        layout = _with_ways(layout, lexicon)
    if hooks:
        layout = with_hooks(layout, lexicon, lambda ranked: ranked.match.word)
    if order == "probability":
        return _with_rank(layout, alphabet)
    if hooks or order is None:
        return layout
    return layout._replace(draw=partial(_draw, layout=layout, order=order, lexicon=lexicon))


def _with_ways(layout: Layout, lexicon: Lexicon) -> Layout:
    def ways(ranked: Ranked) -> list[int]:
        return [count_ways(lexicon.language, ranked.match.tiles)]

    return _extended(layout, ["ways"], ["Ways"], ways, str)


def with_hooks(layout: Layout, lexicon: Lexicon, word_of: Callable[[Any], str]) -> Layout:
    def loose(letters: Sequence[str]) -> str:
        return "".join(bracketed(lexicon.alphabet.upper(letter)) for letter in letters) or "-"

    return _extended(
        layout, _HOOK_KEYS, _HOOK_HEADINGS, lambda it: lexicon.hooks(word_of(it)), loose
    )


def _extended(
    layout: Layout,
    keys: Sequence[str],
    headings: Sequence[str],
    values_of: Callable[[Any], Sequence[Any]],
    cell_of: Callable[[Any], str],
) -> Layout:
    """The layout with more columns. In text they go before the last, which is often empty."""

    def cells(result: Any) -> list[str]:
        *first, last = layout.cells(result)
        return [*first, *map(cell_of, values_of(result)), last]

    return layout._replace(
        keys=[*layout.keys, *keys],
        values=lambda result: [*layout.values(result), *values_of(result)],
        headings=[*layout.headings[:-1], *headings, layout.headings[-1]],
        cells=cells,
    )


def _with_rank(layout: Layout, alphabet: Alphabet) -> Layout:
    def alphagram(ranked: Ranked) -> str:
        return alphabet.alphagram(ranked.match.tiles)

    return layout._replace(
        keys=[*layout.keys, "rank", "alphagram"],
        values=lambda it: [*layout.values(it), it.rank, alphagram(it)],
        headings=["Rank", "Alphagram", *layout.headings],
        cells=lambda it: [str(it.rank), alphabet.upper(alphagram(it)), *layout.cells(it)],
    )


def _shown(match: Match, alphabet: Alphabet) -> str:
    """Upper case, with blanks in lower case, as players write."""
    tiles = match.tiles
    shown = [alphabet.capitals[tile] for tile in tiles]
    for place in match.blank_places:
        shown[place] = alphabet.letters[tiles[place]]
    return "".join(shown)


def _draw(results: list[Ranked], layout: Layout, order: Order, lexicon: Lexicon) -> None:
    from .tables import draw_groups, draw_table

    if len(results) <= _FEW and order != "length":
        draw_table(layout.headings, [layout.cells(ranked) for ranked in results])
        return
    alphabet, matches = lexicon.alphabet, [ranked.match for ranked in results]
    rare = {match.word for match in matches if lexicon.is_rare(match.word)}

    def label(match: Match) -> str:
        if order == "score":
            return score_text(match.points)
        if order == "length":
            return counted(len(match.tiles), "letter")
        return alphabet.capitals[match.tiles[0]] if order == "alpha" else ""

    def entry(match: Match) -> str:
        score = "" if order == "score" else f"\N{NO-BREAK SPACE}{score_text(match.points)}"
        return _shown(match, alphabet) + (_RARE if match.word in rare else "") + score

    groups = ((name, list(map(entry, group))) for name, group in groupby(matches, label))
    caption = [counted(len(matches), "word")]
    caption += [f"{_RARE} is rare, and a phone game may refuse it"] if rare else []
    caption += ["lower case is a blank"] if any(match.blanks for match in matches) else []
    draw_groups({"score": "Score", "length": "Length"}.get(order, ""), groups, "; ".join(caption))


def check_layout(alphabet: Alphabet) -> Layout:
    def cells(checked: Checked) -> list[str]:
        verdict = "not valid" if checked.reasons else "valid"
        return [alphabet.upper(checked.word), verdict, checked.why(alphabet)]

    return Layout(
        ["word", "valid", "reasons", "suggestions"],
        lambda checked: [checked.word, not checked.reasons, checked.reasons, checked.suggestions],
        lambda checked: None if checked.reasons else checked.word,
        ["Word", "Verdict", "Why"],
        cells,
    )


JUDGEMENT = Layout(
    Judged._fields,
    list,
    lambda judged: " ".join(judged.words) if judged.valid else None,
    ["Verdict"],
    lambda judged: [f"The play is {'valid' if judged.valid else 'not valid'}."],
)
ANAGRAMS = Layout(
    ["words"], lambda words: [words], " ".join, ["Words"], lambda words: [" ".join(words)]
)
