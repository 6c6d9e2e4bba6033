"""Draws docs/pictures/phone.png: four pages of `wordrack serve`, played in the Chromium on PATH."""

import os
import shutil
import subprocess
import sys
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, ViewportSize, sync_playwright

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "phone.png"
PHONE = ViewportSize(width=360, height=680)
SETTLING = 1200  # milliseconds, for the computer's reply and for tiles to land
FRAME = "border-radius: 22px; border: 2px solid #888; margin: 6px"


def scenes(page: Page) -> Iterator[None]:
    """The page is ready for a picture at each yield."""
    page.goto("/")
    yield
    page.emulate_media(color_scheme="dark")
    page.goto("/play/text-twist?seed=8")
    page.locator(".dock").wait_for()
    page.keyboard.type("\n".join(["bet", "lie", "try", "belt", "rely", "tile", "tribe", "libe"]))
    yield
    page.emulate_media(color_scheme="light")
    page.goto("/play/wordle?inputs=grain")
    page.locator(".dock").wait_for()
    page.keyboard.type("stair\nrainy\ngra")
    yield
    page.emulate_media(color_scheme="dark")
    page.goto("/play/scrabble?seed=5&level=easy")
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Show the hint").click()
    for _ in range(5):
        page.keyboard.press("Enter")
        page.wait_for_timeout(SETTLING)
        page.get_by_role("button", name="Hint").click()
    yield


def draw(address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, shots = browser.new_page(base_url=address, viewport=PHONE), []
        for _ in scenes(page):
            page.wait_for_timeout(SETTLING)
            shots.append(b64encode(page.screenshot()).decode())
        images = (f'<img src="data:image/png;base64,{it}" style="{FRAME}">' for it in shots)
        strip = browser.new_page()
        strip.set_content(f'<div style="display: flex; width: max-content">{"".join(images)}</div>')
        strip.locator("div").screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        command = [sys.executable, "-m", "wordrack", "serve", "--port", "0", "--no-plugins"]
        own = {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "BROWSER": "true"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | own) as server:
            assert server.stdout
            try:
                draw(server.stdout.readline().decode().strip())
            finally:
                server.terminate()
