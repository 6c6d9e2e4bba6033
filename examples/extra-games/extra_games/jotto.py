from wordrack import Game, Host, Outcome, Row, TurnGame, View, hookimpl, rules

FIVE = rules.length(5, 5)
GUESSES = 15


class Jotto(TurnGame):
    """Find the five-letter word. Each guess is told how many letters it shares with it."""

    def __init__(self, host: Host, secret: str = "") -> None:
        self.host = host
        self.secret = host.word(secret, FIVE) if secret else host.pick(FIVE)
        self.guesses: list[str] = []

    def play(self, text: str) -> None:
        self.guesses.append(self.host.word(text, FIVE))

    def shared(self, guess: str) -> int:
        return sum(min(guess.count(letter), self.secret.count(letter)) for letter in set(guess))

    def view(self) -> View:
        rows = [Row(guess, note=f"{self.shared(guess)} shared") for guess in self.guesses]
        absent = "".join(guess for guess in self.guesses if not self.shared(guess))
        status = f"{GUESSES - len(self.guesses)} guesses left"
        return View(rows, status=status, keyboard=dict.fromkeys(absent, "wrong"), length=5)

    def outcome(self) -> Outcome | None:
        if self.secret in self.guesses:
            return Outcome(won=True, score=GUESSES + 1 - len(self.guesses))
        if len(self.guesses) == GUESSES:
            return Outcome(won=False, message=f"It was {self.secret.upper()}.")
        return None


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"jotto": Game(turns=Jotto)}
