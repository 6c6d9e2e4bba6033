"""How words are shown: matches, verdicts and anagrams."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from ...app.checking import Checked
from ...base.errors import counted
from ...base.points import score_text
from ...lexicon.alphabet import Alphabet, bracketed
from ...lexicon.language import count_ways
from ...lexicon.lexicon import Lexicon
from ...lexicon.match import Match
from ...rules.finder import Order
from .formats import Layout, number

_FEW = 12  # so few words get a row each


def match_layout(lexicon: Lexicon, order: Order | None = None, hooks: bool = False) -> Layout:
    alphabet, has_ways = lexicon.alphabet, order == "probability"

    def study(match: Match) -> list[Any]:
        ways = [count_ways(lexicon.language, match.tiles)] if has_ways else []
        return [*ways, *(lexicon.hooks(match.word) if hooks else ())]

    def cells(match: Match) -> list[str]:
        blanks = " ".join(f"?={alphabet.upper(letter)}" for letter in match.blanks)
        more = (str(it) if isinstance(it, int) else _loose(it, alphabet) for it in study(match))
        return [_shown(match, alphabet), score_text(match.points), *more, blanks]

    keys = ["ways"] if has_ways else []
    if hooks:
        keys += ["front_hooks", "back_hooks"]
    layout = Layout(
        ["word", "score", "blanks", *keys],
        lambda match: [match.word, number(match.points), match.blanks, *study(match)],
        lambda match: match.word,
        ["Word", "Score", *(key.replace("_", " ").capitalize() for key in keys), "Blanks"],
        cells,
        group=(lambda match: counted(len(match.tiles), "letter")) if order == "length" else None,
    )
    if keys or order is None:
        return layout
    return layout._replace(draw=partial(_draw, layout=layout, order=order, alphabet=alphabet))


def _loose(letters: Sequence[str], alphabet: Alphabet) -> str:
    return "".join(bracketed(alphabet.upper(letter)) for letter in letters) or "-"


def _shown(match: Match, alphabet: Alphabet) -> str:
    """Upper case, with blanks in lower case, as players write."""
    tiles = match.tiles
    shown = [alphabet.capitals[tile] for tile in tiles]
    for place in match.blank_places:
        shown[place] = alphabet.letters[tiles[place]]
    return "".join(shown)


def _draw(matches: list[Match], layout: Layout, order: Order, alphabet: Alphabet) -> None:
    from .tables import draw_groups, draw_table

    if len(matches) <= _FEW and order != "length":
        draw_table(layout.headings, [layout.cells(match) for match in matches])
        return

    def label(match: Match) -> str:
        if order == "score":
            return score_text(match.points)
        tiles = match.tiles
        return f"{len(tiles)} letters" if order == "length" else alphabet.capitals[tiles[0]]

    def entry(match: Match) -> str:
        score = "" if order == "score" else f"\N{NO-BREAK SPACE}{score_text(match.points)}"
        return _shown(match, alphabet) + score

    groups = ((name, list(map(entry, group))) for name, group in groupby(matches, label))
    blanks = "; lower case is a blank" if any(match.blanks for match in matches) else ""
    heading = {"score": "Score", "length": "Length"}.get(order, "")
    draw_groups(heading, groups, counted(len(matches), "word") + blanks)


def check_layout(alphabet: Alphabet) -> Layout:
    def cells(checked: Checked) -> list[str]:
        near = ", ".join(map(alphabet.upper, checked.suggestions))
        why = "; ".join([*checked.reasons, f"did you mean {near}?"] if near else checked.reasons)
        return [alphabet.upper(checked.word), "not valid" if checked.reasons else "valid", why]

    return Layout(
        ["word", "valid", "reasons", "suggestions"],
        lambda checked: [checked.word, not checked.reasons, checked.reasons, checked.suggestions],
        lambda checked: None if checked.reasons else checked.word,
        ["Word", "Verdict", "Why"],
        cells,
    )


ANAGRAMS = Layout(
    ["words"], lambda words: [words], " ".join, ["Words"], lambda words: [" ".join(words)]
)
