import re
from itertools import islice, permutations
from types import SimpleNamespace
from unittest import mock

import pytest
from screens import click, lines, piloted, seen, started, workspace_of

from wordrack import Game, Lexicon, Puzzle, Registry, hookimpl, rules
from wordrack.app.playing.guessing import GuessingGame
from wordrack.app.playing.playing import PlayOptions, Request
from wordrack.app.stored.records import Result, record
from wordrack.games.levels import Words
from wordrack.terminal.screens.guessing import GuessingApp

TWIST = Registry().game("text-twist")
WORDS = Words(Lexicon(["sin", "stun", "sustain"]), Lexicon(["anis", "sin", "stun", "sustain"]))


def app_of(game=TWIST, words=WORDS, inputs=(), timed=True):
    plugin = SimpleNamespace(wordrack_games=hookimpl(lambda: {"game": game}))
    workspace = workspace_of(plugin)
    workspace.meaning = {"stun": "to daze"}.get
    options, clock = PlayOptions(seed=1, untimed=not timed), SimpleNamespace(now=0.0)
    with mock.patch.object(Request, "dealt", lambda _, deal: deal(words)):
        playing = GuessingGame.start(Request(workspace, "game", inputs, options))
    return GuessingApp(playing, lambda: clock.now), clock


async def letters(pilot):
    """The screen without the spaces and seams between tiles."""
    return (await seen(pilot)).replace(" ", "")


async def wait(pilot, clock, seconds):
    clock.now += seconds
    pilot.app.tick()
    return await seen(pilot)


@piloted
async def test_a_whole_game_of_two_rounds():
    app, clock = app_of()
    async with app.run_test(size=(80, 24)) as pilot:
        assert "Score 0    Words 0/3    Time 1:58" in await wait(pilot, clock, 2)
        await pilot.press(*"anis", "enter")
        assert "Extras (1): ANIS" in await seen(pilot)
        await pilot.press(*"sustain", "enter")
        assert "SUSTAIN +490, and a bonus of 1000!" in await seen(pilot)
        await pilot.press(*"SIN", "enter", *"stun", "enter")
        assert "Score 2200" in await seen(pilot)
        ending = await wait(pilot, clock, 500)
        assert "Full board! A bonus of 300." in ending
        assert "You earned the next round." in ending
        await pilot.press("tab")
        assert "Round 2    Score 2200    Words 0/3    Time 2:00" in await seen(pilot)
        assert "7 letters earns the next round and a bonus of 1000." in await seen(pilot)
        await pilot.press("?", "?")
        assert "a word of 7 letters starts SU, for -213." in await seen(pilot)
        await pilot.press("?", "?")
        assert "SIN*" in await letters(pilot)
        ending = await wait(pilot, clock, 120)
        assert all(part in ending for part in ("Time 0:00", "Game over.", "Tab:Play-again"))
        await pilot.press(*"stun", "enter")
        assert f"Round 2    Score {2200 - 3 * 213 - 90}" in await seen(pilot)
        await pilot.press("tab")
    assert app.return_value is True


@piloted
async def test_missed_words_are_shown_with_their_meanings():
    app, _ = app_of()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("ctrl+g")
        assert "sustain◂" in await letters(pilot)
        await pilot.press("up")
        assert "STUN: to daze" in await seen(pilot)
        await click(pilot, "s     i     n")
        assert "SIN: no meaning on file" in await seen(pilot)


@pytest.mark.parametrize(
    ("best", "told"), [(50, "A new personal best! It was 50."), (900, "best is 900.")]
)
@piloted
async def test_the_end_shows_the_personal_best_of_this_mode_and_level(best, told):
    record(Result("text-twist", "timed", "medium", best * 1000))
    record(Result("text-twist", "timed", "hard", 5_000_000))
    record(Result("text-twist", "untimed", "medium", 5_000_000))
    async with GuessingApp(started(GuessingGame, "text-twist sustain")).run_test() as pilot:
        await pilot.press(*"sin", "enter", "ctrl+g")
        assert told in await seen(pilot)


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@piloted
async def test_boggles_dice_can_be_clicked(size):
    app = GuessingApp(started(GuessingGame, "boggle zqxj vwkf hmbp ycat"))
    async with app.run_test(size=size) as pilot:
        for letter in "CAT":
            await pilot.pause()
            row = next(n for n, line in enumerate(lines(app)) if re.search("Y +C +A +T", line))
            await pilot.click(offset=(lines(app)[row].rindex(letter), row))
        await pilot.press("enter")
        assert "CAT +1" in await seen(pilot)


@piloted
async def test_a_pause_stops_the_clock_and_hides_the_puzzle():
    app, clock = app_of()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("tab", *"sin", "enter")
        screen = await wait(pilot, clock, 60)
        assert ("Paused" in screen, "▄▄▄▄▄ ▄" in screen, "  U  " in screen) == (True, False, False)
        await pilot.press("tab")
        assert "Score 0    Words 0/3    Time 1:59" in await wait(pilot, clock, 1)


@piloted
async def test_typing_clicking_and_twisting():
    app, clock = app_of(timed=False)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"tt")
        assert "No T is left." in await seen(pilot)
        await pilot.press("z")
        assert "There is no Z." in await seen(pilot)
        await pilot.press("backspace")
        for letter in "SIN":
            await click(pilot, f"  {letter}  ")
        await click(pilot, "Enter:Guess")
        assert "Score 90    Words 1/3    Untimed" in await wait(pilot, clock, 1000)
        before = app.round.tiles
        await pilot.press("space", "enter")
        assert "SIN││││││││" in await letters(pilot)
        assert app.round.tiles != before
        await pilot.press("escape", "ctrl+g")
        assert "Round ended." in await seen(pilot)
        await pilot.press("ctrl+c")
    assert app.return_code == 0


@pytest.mark.parametrize(("size", "box"), [((80, 24), "▆▆"), ((170, 55), "▄▄▄▄▄ ")])
@piloted
async def test_forty_slots_fit_in_boxes_that_grow(size, box):
    words = Lexicon("".join(w) for n in range(3, 8) for w in islice(permutations("bcdfghj", n), 8))
    app, _ = app_of(words=Words(words, words), inputs=["bcdfghj"])
    async with app.run_test(size=(100, 30)) as pilot:
        await pilot.resize_terminal(*size)
        slots = (await seen(pilot)).partition("Type a word")[0]
        assert (len(words), slots.count(box)) == (40, sum(map(len, words)))


@piloted
async def test_a_deal_that_fails_ends_the_game_with_its_error():
    app, _ = app_of(words=Words(Lexicon(["stun"]), Lexicon(["stun"])), inputs=["nuts"])
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"stun", "enter", "tab")
    assert "no seven-letter word" in str(app.fault)


@piloted
async def test_a_plugins_game_shows_its_own_inputs_and_scoring():
    def hive(centre, outer):
        """[bold]A point[/] a letter."""
        filters = [rules.only(centre + outer), rules.contains(centre)]
        return Puzzle(filters=filters, scoring=[rules.length_scores(per_letter=1)])

    app, _ = app_of(Game(hive, deal=lambda words, random: ["n", "situa"]))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"sustain", "enter")
        screen = await seen(pilot)
        assert all(x in screen for x in ("[bold]A point[/] a letter.", "centre   N ", "Score 7 "))


@piloted
async def test_the_bee_has_ranks_a_shuffle_a_cheer_and_initials():
    words = Lexicon(["rare", "great", "granite", "integrate"])
    app, _ = app_of(Registry().game("spelling-bee"), Words(words, words), ["r", "aegint"])
    async with app.run_test(size=(80, 24)) as pilot:
        assert "Rank: Beginner. 1 more for Good Start." in await seen(pilot)
        await pilot.press(*"granite", "enter", "space")
        assert "GRANITE +14  Pangram! New rank: Nice." in await seen(pilot)
        (_, centre), (_, outer) = app.round.clue
        assert (centre, outer != "aegint", sorted(outer)) == ("r", True, list("aegint"))
        await pilot.press("?")
        assert re.search(r"Score14.*\nR\n.*\nG\n.*\nI\n", await letters(pilot), re.DOTALL)
