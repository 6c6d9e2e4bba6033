"""Play a little of each full-screen game, and write the README's pictures to docs/pictures."""

import asyncio
import re
from collections.abc import Iterable
from pathlib import Path

from wordrack import Lexicon, Registry
from wordrack.app.playing.board import BoardGame
from wordrack.app.playing.guessing import GuessingGame
from wordrack.games.chance import SeededRandom
from wordrack.games.guessing.dealer import Dealer
from wordrack.games.guessing.run import Run
from wordrack.games.levels import Words
from wordrack.games.scrabble.analysis.opponents import take_turn
from wordrack.games.scrabble.notation.saved import Setup
from wordrack.games.scrabble.plugin import SCRABBLE
from wordrack.games.scrabble.state import GameState
from wordrack.terminal.screens.boards.game import BoardApp
from wordrack.terminal.screens.game import GameApp
from wordrack.terminal.screens.guessing import GuessingApp

PICTURES = Path(__file__).parent.with_name("docs") / "pictures"


async def shoot(name: str, app: GameApp, keys: Iterable[str]) -> None:
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys)
        picture = app.export_screenshot(title=f"wordrack play {name}", simplify=True)
    # Without its web font the picture fetches nothing.
    picture = re.sub(r"@font-face \{.*?\}\s*", "", picture, flags=re.DOTALL)
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
    PICTURES.mkdir(exist_ok=True)
    (PICTURES / f"{name}.svg").write_text(picture, "utf-8")


async def main() -> None:
    words = Words(Lexicon.load("common"), Lexicon.load("en"), Lexicon.load("basic"))
    dealer = Dealer(Registry().game("text-twist"), words, SeededRandom(8))
    run = Run(dealer, dealer.deal())
    run.tick(47)
    *guessed, longest = run.round.missing
    keys = [key for word in guessed[::2] for key in (*word, "enter")]
    await shoot(
        "text-twist",
        GuessingApp(GuessingGame("text-twist", dealer, run.round, run), lambda: 0.0),
        [*keys, *longest[:3]],
    )

    state = GameState(words.valid, SCRABBLE, seed=11)
    for _ in range(10):
        take_turn(state, "easy")
    await shoot("scrabble", BoardApp(BoardGame(state, Setup("scrabble", "easy"))), ["ctrl+t"])


if __name__ == "__main__":
    asyncio.run(main())
