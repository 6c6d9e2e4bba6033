"""How a reviewed game is shown."""

from collections.abc import Iterator
from functools import partial

from ...base.errors import printable
from ...base.points import score_text
from ...games.scrabble.analysis.review import Play
from ...games.scrabble.notation.gcg import Record
from ...lexicon.alphabet import Alphabet
from .columns import aligned
from .formats import Layout, number

_NICK_WIDTH = 12


def review_layout(alphabet: Alphabet) -> Layout:
    def values(play: Play) -> list[object]:
        event, move, best = play.event, play.move, play.best
        return [
            *(play.turn, event.nick, event.rack, move.coordinate, move.word, number(move.points)),
            *(number(event.points), play.withdrawn, play.phonies, play.misplacement),
            *((best.coordinate, best.word, number(best.points)) if best else (None,) * 3),
            number(play.missed_points),
        ]

    keys = (
        "turn player rack coordinate word score recorded_score withdrawn phonies misplacement "
        "best_coordinate best_word best_score missed"
    )
    headings = ["#", "Player", "Play", "Score", "Best", "Missed", "Remarks"]
    cells = partial(_review_cells, alphabet=alphabet)
    return Layout(keys.split(), values, lambda play: str(play.move), headings, cells, titled=True)


def _review_cells(play: Play, alphabet: Alphabet) -> list[str]:
    remarks = [f"{alphabet.upper(word)}*" for word in play.phonies]
    if play.withdrawn:
        remarks.insert(0, "withdrawn")
    if play.is_misscored:
        remarks.insert(0, f"WRONG SCORE: recorded as {score_text(play.event.points)}")
    if play.misplacement:
        remarks.append(play.misplacement)
    best = f"{play.best} {score_text(play.best.points)}" if play.best else ""
    return [
        str(play.turn),
        play.event.nick[:_NICK_WIDTH],
        str(play.move),
        score_text(play.move.points),
        best,
        score_text(play.missed_points) if play.missed_points else "",
        ", ".join(remarks),
    ]


def totals(record: Record, plays: list[Play]) -> Iterator[str]:
    rows = []
    for nick in record.nicks:
        own = [play for play in plays if play.event.nick == nick]
        final = [0, *(event.total for event in record.events if event.nick == nick)][-1]
        sums = sum(p.kept_points for p in own), sum(p.missed_points for p in own), final
        rows.append([printable(nick), str(len(own)), *map(score_text, sums)])
    yield from aligned(rows, ["Player", "Plays", "Scored", "Missed", "Recorded total"])
    if any(play.phonies for play in plays):
        yield "* not in this dictionary\n"
