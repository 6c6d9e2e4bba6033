"""How words are shown: matches, verdicts and anagrams."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from ...app.checking import Checked
from ...app.results import words
from ...app.results.fields import Fields
from ...app.results.words import Ranked, faces, match_fields
from ...base.errors import counted
from ...base.points import score_text
from ...lexicon.alphabet import Alphabet, bracketed
from ...lexicon.lexicon import Lexicon
from ...lexicon.match import Match
from ...rules.finder import Order
from .formats import Layout

_FEW = 12  # so few words get a row each
_RARE = "*"


def match_layout(lexicon: Lexicon, order: Order | None = None, hooks: bool = False) -> Layout:
    """The layout of `Ranked` matches."""
    alphabet = lexicon.alphabet

    def cells(ranked: Ranked) -> list[str]:
        match = ranked.match
        notes = [f"?={alphabet.upper(letter)}" for letter in match.blanks]
        notes += ["rare"] if lexicon.is_rare(match.word) else []
        return ["".join(faces(match, alphabet)), score_text(match.points), " ".join(notes)]

    layout = Layout(
        match_fields(lexicon, order, hooks),
        lambda it: it.word,
        ["Word", "Score", "Notes"],
        cells,
        group=(lambda it: counted(len(it.match.tiles), "letter")) if order == "length" else None,
    )
    if order == "probability":
        layout = _with_columns(layout, ["Ways"], words.ways(lexicon), str)
        layout = _with_rank(layout, alphabet)
    if hooks:
        return _with_hooks(layout, lexicon)
    if order in (None, "probability"):
        return layout
    return layout._replace(draw=partial(_draw, layout=layout, order=order, lexicon=lexicon))


def _with_hooks(layout: Layout, lexicon: Lexicon) -> Layout:
    def loose(letters: Sequence[str]) -> str:
        return "".join(bracketed(lexicon.alphabet.upper(letter)) for letter in letters) or "-"

    return _with_columns(layout, ["Front hooks", "Back hooks"], words.hooks(lexicon), loose)


def _with_columns(
    layout: Layout, headings: Sequence[str], fields: Fields, cell_of: Callable[[Any], str]
) -> Layout:
    """They go before the last, which is often empty."""

    def cells(result: Any) -> list[str]:
        *first, last = layout.cells(result)
        return [*first, *map(cell_of, fields.values(result)), last]

    *first, last = layout.headings
    return layout._replace(headings=[*first, *headings, last], cells=cells)


def _with_rank(layout: Layout, alphabet: Alphabet) -> Layout:
    ranks = words.ranks(alphabet)

    def cells(ranked: Ranked) -> list[str]:
        rank, alphagram = ranks.values(ranked)
        return [str(rank), alphabet.upper(alphagram), *layout.cells(ranked)]

    return layout._replace(headings=["Rank", "Alphagram", *layout.headings], cells=cells)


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
        return "".join(faces(match, alphabet)) + (_RARE if match.word in rare else "") + score

    groups = ((name, list(map(entry, group))) for name, group in groupby(matches, label))
    caption = [counted(len(matches), "word")]
    caption += [f"{_RARE} is rare, and a phone game may refuse it"] if rare else []
    caption += ["lower case is a blank"] if any(match.blanks for match in matches) else []
    draw_groups({"score": "Score", "length": "Length"}.get(order, ""), groups, "; ".join(caption))


def check_layout(lexicon: Lexicon, hooks: bool) -> Layout:
    alphabet = lexicon.alphabet

    def cells(checked: Checked) -> list[str]:
        verdict = "not valid" if checked.reasons else "valid"
        return [alphabet.upper(checked.word), verdict, checked.why(alphabet)]

    layout = Layout(
        words.CHECKED.then(words.hooks(lexicon)) if hooks else words.CHECKED,
        lambda checked: None if checked.reasons else checked.word,
        ["Word", "Verdict", "Why"],
        cells,
    )
    return _with_hooks(layout, lexicon) if hooks else layout


JUDGEMENT = Layout(
    words.JUDGED,
    lambda judged: " ".join(judged.words) if judged.valid else None,
    ["Verdict"],
    lambda judged: [f"The play is {'valid' if judged.valid else 'not valid'}."],
)
ANAGRAMS = Layout(words.ANAGRAMS, " ".join, ["Words"], lambda anagram: [" ".join(anagram)])
