import re
from contextlib import suppress

from wordrack import Game, Host, InputError, Outcome, Row, TurnGame, View, hookimpl, marks, rules

ROWS = [[column + row for column in "abcde"] for row in "12345"]
LINES = [line for n in (0, 2, 4) for line in (ROWS[n], [row[n] for row in ROWS])]  # of the words
GAPS = dict.fromkeys(["b2", "d2", "b4", "d4"], " ")
SHUFFLES, SWAPS, DEALS = 10, 15, 500


class Waffle(TurnGame):
    """Swap tiles to make six words. Click two, or type their columns and rows, as in b1 e4."""

    def __init__(self, host: Host) -> None:
        self.goal = deal(host)
        self.tiles, self.swaps = dict(self.goal), SHUFFLES + SWAPS
        for _ in range(SHUFFLES):
            self.play(" ".join(host.random.sample(sorted(self.goal)[1:-1], 2)))

    def play(self, text: str) -> None:
        places = re.findall(r"\w\w?", text)
        if len(places) != 2 or len(self.tiles.keys() & places) != 2:
            raise InputError("name two tiles, as in b1 e4")
        self.tiles.update(zip(places, [self.tiles[at] for at in reversed(places)], strict=True))
        self.swaps -= 1

    def view(self) -> View:
        tiles, known = GAPS | self.tiles, dict.fromkeys(GAPS | self.tiles, "")
        for line in LINES:
            told = marks([tiles[at] for at in line], [self.goal[at] for at in line])
            known |= {at: told[n] for n, at in enumerate(line) if known[at] != "near"}
        rows = [Row([tiles[at] for at in row], [known[at] for at in row], keys=row) for row in ROWS]
        return View(rows, status=f"Swaps left: {self.swaps}", length=2)

    def outcome(self) -> Outcome | None:
        won = self.tiles == self.goal
        return Outcome(won=won, score=self.swaps) if won or not self.swaps else None


def deal(host: Host) -> dict[str, str]:
    for _ in range(DEALS):
        goal, words = dict[str, str](), list[str]()
        with suppress(InputError):  # when no word fits a line
            for line in LINES:
                fits = rules.pattern("".join(goal.get(at, "?") for at in line))
                words.append(host.pick(fits, rules.none_of(*map(rules.pattern, words))))
                goal.update(zip(line, words[-1], strict=True))
            return goal
    raise InputError("no waffle can be made of these words")


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"waffle": Game(turns=Waffle, in_letters=True)}
