"""Takes the README's screenshots from a real server. Run `make screenshots`."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server import Server

IMAGES = Path(__file__).parent / "images"
PLAYERS = ["Anne", "Bruno", "Chloé"]
ROUNDS = [(65, 40, -20), (110, 95, 70), (-15, 120, 85), (140, 130, 60)]
CARDS = "7 8 9 10 K K K A=low 2 3 5 #went-out 5 5 5 Q Q JK J #next A=high 4"


def tap(page: Page, keys: str) -> None:
    for key in keys.split():
        page.click(key if key.startswith("#") else f"[data-key='{key}']")


def type_round(page: Page, scores: tuple[int, ...]) -> None:
    tap(page, "#type-scores " + " ".join(" ".join(str(score)) + " #next" for score in scores))
    page.wait_for_selector("#keypad", state="hidden")


def shoot(page: Page, url: str) -> None:
    page.goto(url)
    for field, name in zip(page.locator("[name=player]").all(), PLAYERS, strict=False):
        field.fill(name)
    page.click("#start .primary")
    for scores in ROUNDS:
        type_round(page, scores)
    page.screenshot(path=IMAGES / "scoreboard.png")
    tap(page, f"#count-cards {CARDS}")
    page.screenshot(path=IMAGES / "keypad.png")
    tap(page, "#next 6 6 6 #next 9 #next")
    type_round(page, (130, 35, 90))
    page.emulate_media(color_scheme="dark")
    page.screenshot(path=IMAGES / "winner.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        shoot(browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=1.5), server.url)
