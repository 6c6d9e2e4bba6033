"""The pages in Chromium, on a phone by touch alone and on a desktop by keyboard alone."""

import re
import shutil

import pytest
from helpers import CAT, ROOT, as_user, write
from playwright.sync_api import expect, sync_playwright
from plugin_code import turn_game

from wordrack.board.strategy.equity import best_choice

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "color_scheme": "dark"}
EXAMPLES = ROOT / "examples" / "extra-games" / "extra_games"
MARKUP = "<img src=x onerror=alert(1)>"
MILLISECONDS = 30_000

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
expect.set_options(timeout=MILLISECONDS)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Open an address. No page may raise an error, or break its own policy."""
    contexts, faults = [], []

    def visit(server, path, device=PHONE):
        contexts.append(browser.new_context(base_url=server.address, **device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda it: "Security Policy" in it.text and faults.append(it.text))
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def tap_keys(page, letters):
    for letter in letters:
        page.locator(".keyboard").get_by_text(letter.upper(), exact=True).tap()


def square(page, row, column):
    return page.locator(f"#square-{row}-{column}")


def drag(page, source, target):
    touch = page.context.new_cdp_session(page)
    source.hover()  # which waits until it lies still
    boxes = source.bounding_box(), target.bounding_box()
    start, end = ({"x": it["x"] + it["width"] / 2, "y": it["y"] + it["height"] / 2} for it in boxes)
    for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(100)  # or it is a fling, which the next tap only stops


def tab_to(page, target):
    expect(target).to_be_attached()
    for _ in range(80):
        page.keyboard.press("Tab")
        if target.and_(page.locator(":focus")).count():
            return
    pytest.fail(f"Tab does not reach {target}")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_page_fits_is_small_and_comes_from_here(serve, visit, device):
    server = serve()
    pages = {"/": ".offer", "/find?rack=cat": ".results", "/board": ".square", "/study": ".card"}
    pages |= {f"/play/{it}": ".dock" for it in ("boggle", "wordle", "super-scrabble")}
    for path, ready in pages.items():
        page = visit(server, path, device)
        expect(page.locator(ready).first).to_be_visible()
        loaded = page.evaluate("performance.getEntries().filter((it) => it.transferSize)")
        assert all(it["name"].startswith(server.address) for it in loaded)
        assert 20_000 < sum(it["transferSize"] for it in loaded) < 100_000
        size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert size[0] == device["viewport"]["width"]
        assert size[1] == device["viewport"]["height"] or not path.startswith(("/play", "/board"))


def test_text_twist_by_touch(serve, visit):
    server = serve()
    page = visit(server, "/play/text-twist?seed=8&untimed=1")
    button(page, "Twist").tap()
    longest = server.game().run.round.missing[-1]
    for letter in longest.upper():
        page.locator(".clue").get_by_role("button", name=letter).first.tap()
    button(page, "Enter").tap()
    expect(page.get_by_role("img", name=f"{longest.upper()}, found")).to_be_visible()
    for onward in "Next round", "Play again":
        button(page, "Menu").tap()
        button(page, "End the round and see the words").tap()
        expect(page.locator(".slot.missed").first).to_be_visible()
        button(page, onward).tap()
        expect(page.locator(".clue")).to_be_visible()
    page.get_by_role("link", name="Back").tap()
    expect(page.get_by_role("row", name=re.compile(r"Text Twist.*untimed.* 1490"))).to_be_visible()


def test_scrabble_by_touch_to_its_end(serve, visit):
    """The turns are laid in each of the three ways."""
    server = serve()
    page = visit(server, "/play/scrabble?seed=3", PHONE | {"reduced_motion": "reduce"})
    expect(page.locator(".rack .tile")).to_have_count(7)
    state = server.game().state
    while not state.is_over:
        move, way = best_choice(state.finder, state.position).move, len(state.history) // 2 % 3
        lines = len(state.history)
        for count, (row, column, tile) in enumerate(move.placed if move else (), 1):
            name = "blank" if tile.islower() else re.compile(f"^{tile},")
            held = page.locator(".rack").get_by_role("button", name=name).first
            if way == 0:
                drag(page, held, square(page, row, column))
            elif way == 1:
                held.tap(), square(page, row, column).tap()
            else:
                if not page.locator(f"#square-{row}-{column}.cursor").count():
                    square(page, row, column).tap()
                held.tap()
            tap_keys(page, tile if tile.islower() else "")
            expect(page.locator(".square .tile.new")).to_have_count(count)
        if not move:
            button(page, "Pass").tap()
            expect(button(page, "Cancel")).to_be_visible()
        button(page, f"Play {move.score}" if move else "Pass").tap()
        expect(page.locator(".history li").nth(lines + 1)).to_be_attached()
    expect(page.locator(".verdict")).to_contain_text(f"You {state.total(0) // 1000}, Computer")
    button(page, "Review").tap()
    button(page, "Next turn").tap()
    expect(page.get_by_text("Computer, turn 2 of")).to_be_visible()


def test_an_exchange_by_touch(serve, visit):
    page = visit(serve(), "/play/scrabble?seed=3")
    button(page, "Exchange").tap()
    expect(button(page, "Cancel")).to_be_visible()
    page.locator(".rack .tile").nth(0).tap(), page.locator(".rack .tile").nth(3).tap()
    button(page, "Exchange 2").tap()
    expect(page.locator(".history")).to_contain_text("exchanged 2")


def test_an_example_plugin_by_touch_to_its_end(serve, visit):
    server = serve(plugins=[EXAMPLES / "waffle.py"])
    page = visit(server, "/")
    page.get_by_role("heading", name="Waffle").get_by_role("link").tap()
    expect(page.get_by_text("Swaps left: 15").first).to_be_visible()
    waffle = server.game()._game.__wrapped__
    while wrong := [at for at in waffle.goal if waffle.tiles[at] != waffle.goal[at]]:
        other, left = (
            next(it for it in wrong if waffle.tiles[it] == waffle.goal[wrong[0]]),
            waffle.swaps,
        )
        for at in wrong[0], other:
            button(page, re.compile(f", {at}$")).tap()
        expect(page.locator("main")).not_to_contain_text(f"Swaps left: {left}")
    expect(page.locator(".verdict")).to_contain_text("You win!")


def test_the_keys_are_the_languages_own(serve, visit):
    server = serve(language="es", dictionary=str(write("w.txt", "año chal")))
    page = visit(server, "/board")
    button(page, "Add a tile").first.tap()
    tap_keys(page, ["ch", "a", "l", "ñ"])
    button(page, "Done").tap()
    expect(page.locator(".moves")).to_contain_text("[CH]AL")


def test_wordle_by_keyboard_is_read_out_and_outlasts_a_reload(serve, visit):
    page = visit(serve(), "/", DESKTOP)
    tab_to(page, button(page, "Options for Wordle"))
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_label("Secret"))
    page.keyboard.type("crane\n")
    expect(page.locator(".keyboard")).to_be_visible()
    page.keyboard.type("cratx\n")
    expect(page.locator(".message")).to_have_text("CRATX: not in the dictionary")
    expect(page.locator(".tile.typed")).to_have_count(5)
    page.keyboard.press("Backspace")
    page.keyboard.type("e\n")
    row = "C right, R right, A right, T wrong, E right"
    expect(page.locator("#said")).to_have_text(row)
    page.go_back(), page.go_forward(), page.reload()
    expect(page.get_by_role("img", name=row)).to_be_visible()
    tab_to(page, page.get_by_role("textbox"))
    page.keyboard.type("crane\n")
    expect(page.locator("#said")).to_contain_text("You win! Score: 5.")


def test_a_board_by_keyboard(serve, visit):
    page = visit(serve(), "/play/scrabble?seed=3", DESKTOP)
    tab_to(page, page.get_by_role("grid"))
    page.keyboard.press("ArrowUp")
    page.keyboard.type(" an")
    expect(page.locator("#said")).to_contain_text("H7 AN scores 4.")
    expect(page.get_by_role("grid")).to_have_attribute("aria-activedescendant", "square-8-7")
    page.keyboard.press("Enter")
    expect(page.get_by_role("gridcell", name="H7, A, worth 1")).to_be_visible()
    expect(page.locator("#said")).to_contain_text("Computer:")


def test_a_lost_connection_is_told_and_loses_nothing(serve, visit):
    page = visit(serve(turn_game("")), "/play/mine")
    tap_keys(page, "ab")
    page.context.set_offline(True)
    button(page, "Enter").tap()
    expect(page.get_by_role("alert")).to_contain_text("connection to wordrack is lost")
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_be_empty()
    expect(page.locator(".status")).to_have_text("ab")
    page.route("**/api/step", lambda route: (route.fetch(), route.abort()), times=1)
    tap_keys(page, "c")
    button(page, "Enter").tap()  # which arrives, although its answer does not
    expect(page.locator(".status")).to_have_text("ab c")


def test_a_plugins_text_stays_text_and_its_fault_is_told(serve, visit):
    code = f"""
    __doc__ = M = {MARKUP!r}
    def play(self, text):
        raise ValueError(self.M)
    def view(self):
        rows = [Row([self.M], note=self.M), Row([], note=self.M)]
        return View(rows, status=self.M, picture=self.M, buttons={{"/go": self.M}})
    """
    page = visit(serve(turn_game(code)), "/play/mine", DESKTOP)
    button(page, MARKUP).click()
    expect(page.get_by_role("alert")).to_contain_text(f"failed: ValueError: {MARKUP}")
    assert (
        page.locator("main").inner_text().lower().count(MARKUP),
        page.locator("img").count(),
    ) == (7, 0)


def test_find_answers_as_you_type_and_swaps_its_table(serve, visit):
    page = visit(serve(), "/find")
    page.get_by_label("Your tiles").press_sequentially("quiz")
    best = page.locator(".results li").first
    expect(best.locator(".score")).to_have_text("22")
    page.get_by_label("Scores").select_option("words-with-friends")
    expect(best.locator(".score")).to_have_text("23")
    expect(page).to_have_url(re.compile("rack=quiz&scores=words-with-friends"))
    page.reload()
    expect(best).to_contain_text("QUIZ")
    page.get_by_label("Pattern").fill("[a")
    expect(page.locator(".found")).to_contain_text("unmatched [")


def test_a_position_is_tapped_in_or_pasted_and_analysed(serve, visit):
    page = visit(serve(), "/board")
    square(page, 7, 6).tap()
    tap_keys(page, "cat")
    button(page, "Their play").tap()
    tap_keys(page, "jumbled")
    expect(page.locator(".square .tile.new")).to_have_count(7)
    button(page, "The app refused this word").tap()
    page.get_by_role("dialog").get_by_role("button", name="JUMBLED").tap()
    expect(page.locator(".moves")).not_to_contain_text("JUMBLED")
    button(page, "Paste").tap()
    page.get_by_role("textbox").fill(f"{CAT} QUVWS?E/ 0/10 0")
    button(page, "Open").tap()
    expect(page.locator(".rack")).to_contain_text("Q")
    button(page, "Analyse").tap()
    expect(page.locator(".moves ol")).to_contain_text("%")


def test_a_sitting_by_touch(serve, visit):
    as_user("deck", "add", "zoos", "zoo", "--exact")
    page = visit(serve(), "/study")
    page.get_by_role("link", name="Study zoos").tap()
    tap_keys(page, "zoo")
    button(page, "Enter").tap()
    expect(page.locator(".verdict")).to_contain_text("You studied 1 card")
    page.get_by_role("link", name="Done").tap()
    expect(page.locator(".counts")).to_contain_text("0 new")
