"""Play a little of each full-screen game, and write the README's pictures to docs/pictures."""

import asyncio
import re
from collections.abc import Iterable
from pathlib import Path

from wordrack import Lexicon, Registry
from wordrack.games.dealer import Dealer, Words
from wordrack.games.luck import Luck
from wordrack.games.run import Run
from wordrack.games.scrabble.bout import Bout
from wordrack.games.scrabble.opponent import take_turn
from wordrack.games.scrabble.plugin import SCRABBLE
from wordrack.games.scrabble.saving import Terms
from wordrack.terminal.board_screen import BoardApp
from wordrack.terminal.screen import GameApp
from wordrack.terminal.sitting import Sitting
from wordrack.terminal.words_screen import WordsApp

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
    dealer = Dealer(Registry().game("text-twist"), words, Luck(8))
    run = Run(dealer, dealer.deal())
    run.tick(47)
    *guessed, longest = run.round.missing
    keys = [key for word in guessed[::2] for key in (*word, "enter")]
    await shoot("text-twist", WordsApp("text-twist", run, lambda: 0.0), [*keys, *longest[:3]])

    bout = Bout(words.valid, SCRABBLE, ["You", "Computer"], seed=11)
    for _ in range(10):
        take_turn(bout, "easy")
    await shoot("scrabble", BoardApp(Sitting(bout, Terms("scrabble", "easy"))), ["ctrl+t"])


if __name__ == "__main__":
    asyncio.run(main())
