"""What a browser with an empty cache fetches to enter a round, and what it fetches the next time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.client import Refused
from benchmarks.measuring import Measurement
from benchmarks.serving import serving
from tests.browser import chromium

MOST_KILOBYTES = 100
# No other host resolves, but asking for one is still counted.
ISOLATED = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--no-proxy-server",
]
# The page always has a long poll open, so the network never goes idle.
STRAGGLERS_MS = 1_500


@dataclass
class Load:
    asked: dict[str, str] = field(default_factory=dict)  # URLs by request id
    sizes: dict[str, int] = field(default_factory=dict)  # with headers, as sent; 0 from the cache
    replies: list[dict[str, Any]] = field(default_factory=list)

    @property
    def kilobytes(self) -> float:
        return sum(self.sizes.values()) / 1000

    @property
    def fetched(self) -> list[str]:
        return [urlsplit(self.asked[request]).path for request, size in self.sizes.items() if size]


def load(page: Page, url: str) -> Load:
    page.goto("about:blank")
    seen, network = Load(), page.context.new_cdp_session(page)
    network.on("Network.requestWillBeSent", lambda sent: seen.asked.update({sent["requestId"]: sent["request"]["url"]}))
    network.on("Network.responseReceived", lambda received: seen.replies.append(received["response"]))
    network.on("Network.loadingFinished", lambda end: seen.sizes.update({end["requestId"]: end["encodedDataLength"]}))
    network.send("Network.enable")
    page.goto(url)
    page.click("#count-cards")
    page.wait_for_selector("#next")
    page.wait_for_timeout(STRAGGLERS_MS)
    network.detach()
    if refused := [reply["url"] for reply in seen.replies if reply["status"] >= 400]:
        raise Refused(", ".join(refused))
    return seen


def start_match(browser: Browser, home: str) -> tuple[Page, str]:
    """A browser that has the score-keeper's cookies and nothing in its cache, and the address of the match."""
    page = browser.new_page()
    page.goto(home)
    for place, name in enumerate(("Anne", "Bruno")):
        page.locator("#start [name=player]").nth(place).fill(name)
    page.click("#start button.primary")
    page.wait_for_url("**/matches/**")
    return browser.new_page(storage_state={"cookies": page.context.storage_state()["cookies"]}), page.url


def measure(quick: bool) -> Iterator[Measurement]:
    if not (program := chromium.find()):
        yield Measurement(
            "Not measured", "It needs Chromium, or RAMI_BROWSER set to a Chrome.", "a light page", holds=False
        )
        return
    with serving() as server, sync_playwright() as playwright:
        page, url = start_match(playwright.chromium.launch(executable_path=program, args=ISOLATED), server.url)
        first, second = load(page, url), load(page, url)
    own = urlsplit(url)
    hosts = {urlsplit(asked).netloc for each in (first, second) for asked in each.asked.values()} - {own.netloc, ""}
    # The page itself holds the scores, so it must be fetched each time.
    again = [path for path in second.fetched if path != own.path and not path.startswith("/api/")]
    figures = f"{first.kilobytes:.1f} KB in {len(first.fetched)} requests"
    yield Measurement("First load", figures, f"under {MOST_KILOBYTES} KB", first.kilobytes < MOST_KILOBYTES)
    yield Measurement("Other hosts", ", ".join(sorted(hosts)) or "none", "none", not hosts)
    figures = f"{second.kilobytes:.1f} KB; besides the page and its data: {', '.join(again) or 'nothing'}"
    yield Measurement("Second load", figures, "cached", not again)
