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
POSITION = {
    "hands": [["4S", "5S", "JS", "9H", "QH", "KH", "JK", "2C", "10D"], ["AS", "3H", "6C", "QC", "JD", "KD"]],
    "melds": [
        {"seat": 0, "cards": ["7S", "7H", "7C"]},
        {"seat": 1, "cards": ["8C", "9C", "10C", "JC"]},
        {"seat": 0, "cards": ["AH", "AC", "AD"]},
        {"seat": 1, "cards": ["5D", "6D", "JK=7D", "8D"]},
    ],
    "discard_pile": ["KC", "2H", "6S", "10H", "3C"],
    "stock": ["9D", "2S", "3S", "8S", "9S", "10S", "QS", "KS", "4H", "5H", "6H", "8H", "JH", "4C", "5C", "2D", "3D"],
}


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


def shoot_game(page: Page, server: Server) -> None:
    """As the guest that the scoreboard made."""
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    headers = {"Cookie": "; ".join(map("=".join, cookies.items())), "X-CSRFToken": cookies["rami_csrf"]}
    server.request("PATCH", "me/", {"name": PLAYERS[0]}, headers=headers)
    game = server.request("POST", "games/", {"bots": ["medium"], "position": POSITION}, headers=headers).json()
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    page.goto(f"{server.url}games/{game['id']}/")
    tap(page, "#stock")
    page.wait_for_selector("[data-busy=false] [data-key=discard]")
    for card in ("9D", "10D"):
        page.click(f"#hand [data-card='{card}']", position={"x": 12, "y": 18})
    page.wait_for_selector(".meld.fits")
    page.mouse.move(0, 0)
    page.screenshot(path=IMAGES / "game.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        phone = browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=1.5)
        shoot(phone, server.url)
        shoot_game(phone, server)
