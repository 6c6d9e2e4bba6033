from wordrack import Game, Host, InputError, Outcome, Row, TurnGame, View, hookimpl, rules

LIVES, SHORTEST_FUSE = 3, 4
FUSES = {"easy": 20, "medium": 12, "hard": 8}  # seconds, less one for every five words


class BombParty(TurnGame):
    """Type a word with these letters in a row before the bomb goes off. ! gives up a life."""

    def __init__(self, host: Host) -> None:
        self.host, self.lives, self.best = host, LIVES, host.store.get("best", 0)
        self.words: list[str] = []
        self.light()

    def light(self) -> None:
        self.example = self.host.pick(rules.length(5, 7))
        start = self.host.random.randrange(len(self.example) - 1)
        self.letters = self.example[start : start + self.host.random.choice([2, 3])]

    def play(self, text: str) -> str | None:
        if text == "!":
            return self.timeout()
        word = self.host.word(text, rules.where(lambda it: self.letters in it, "lacks the letters"))
        if word in self.words:
            raise InputError("that word has been used")
        self.words.append(word)
        self.host.store["best"] = max(len(self.words), self.host.store.get("best", 0))
        self.light()
        return None

    def timeout(self) -> str:
        missed, self.lives = self.host.lexicon.language.upper(self.example), self.lives - 1
        self.light()
        return f"Boom! {missed} would have done."

    def view(self) -> View:
        status = f"Lives: {'♥' * self.lives}\nWords: {len(self.words)}. To beat: {self.best}."
        fuse = max(FUSES[self.host.level] - len(self.words) // 5, SHORTEST_FUSE)
        return View([Row(self.letters if self.lives else "boom")], status=status, seconds=fuse)

    def outcome(self) -> Outcome | None:
        return None if self.lives else Outcome(won=None, score=len(self.words))


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"bomb-party": Game(turns=BombParty, in_letters=True)}
