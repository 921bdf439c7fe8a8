"""A small phone with a finger on it."""

import re
from contextlib import suppress
from itertools import product
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

WIDTH, HEIGHT = 360, 640
# Only so that a hung page fails its test instead of the whole run.
PATIENCE_MS = 30_000
# What Chromium logs for a request that got no answer.
NO_NETWORK = "net::ERR_"

BLANK = "about:blank"

WATCH = """
addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`));
window.taps = 0;
addEventListener("touchstart", () => window.taps++, true);
"""


def figures(numbers):
    return [str(number).replace("-", "−") for number in numbers]


class Phone:
    def __init__(self, browser, server, *, language="en", host="rami.test", time_zone=None, size=(WIDTH, HEIGHT)):
        self.server = server
        self.origin = f"http://{host}:{server.port}"
        self.context = browser.new_context(
            base_url=self.origin,
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=True,
            locale=language,
            timezone_id=time_zone,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(WATCH)
        self._errors = []
        self._failed_requests = []
        self.new_tab()

    def new_tab(self):
        """The others stay open."""
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self._errors.append(error.stack or error.message))
        self.page.on("console", self._hear)

    def _hear(self, message):
        failed_request = message.text.startswith("Failed to load resource")
        expected = failed_request and any(reason in message.text for reason in self._failed_requests)
        if message.type == "error" and not expected:
            self._errors.append(f"{message.text} ({message.location['url']})")

    def allow_failed_requests(self, *reasons):
        """Chromium logs an error for each refused request, even one that the page deals with."""
        self._failed_requests += map(str, reasons)

    def close(self):
        """Return the errors that its pages reported."""
        errors = list(self._errors)
        # Chromium may never finish closing a context in which a page is still loading, and `close` has no timeout.
        for page, _attempt in product(self.context.pages, range(3)):
            with suppress(Error):  # that page's own navigation may come first
                if page.url != BLANK:
                    page.goto(BLANK)
        self.context.close()
        return errors

    # Looking

    def find(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    @property
    def taps(self):
        """Touches since the page loaded, as the browser counted them."""
        return self.page.evaluate("window.taps")

    def expect_totals(self, *totals):
        expect(self.find("#scoreboard")).to_be_visible()
        expect(self.find("#totals .total")).to_have_text(figures(totals))

    def expect_entered(self, *results):
        """What each player's tab on the keypad reads."""
        expect(self.find("#players b")).to_have_text(list(results))

    def expect_all_sent(self):
        expect(self.find("#scoreboard")).to_be_visible()
        expect(self.find("#status")).to_be_empty()
        expect(self.find(".unsent, .provisional")).to_have_count(0)

    # Tapping

    def open(self, url):
        """The path of any URL, at this phone's address for the server."""
        return self.page.goto(urlsplit(url).path)

    def tap(self, *selectors):
        for selector in selectors:
            self.find(selector).tap()

    def double_tap(self, selector):
        """Twice on one spot, whatever is there by the second time."""
        self.find(selector).tap(trial=True)
        box = self.find(selector).bounding_box()
        for _tap in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press(self, name):
        self.button(name).tap()

    def follow(self, name):
        with self.page.expect_navigation():
            self.page.get_by_role("link", name=name).tap()

    def submit(self, selector):
        """Tap something that loads a page, and wait for that page's scripts."""
        with self.page.expect_navigation():
            self.tap(selector)

    def confirm(self):
        self.tap("#confirm [value=yes]")

    def keys(self, keys):
        self.tap(*(f'#keys [data-key="{key}"]' for key in keys))

    def cards(self, cards):
        self.keys(cards.split())

    def start(self, *names):
        self.open("/")
        for field, name in zip(self.find("#start [name=player]").all(), names, strict=False):
            field.fill(name)
        self.submit("#start > button.primary")
        self.expect_totals(*[0] * len(names))
        self.match_id = re.search(r"/matches/([^/]+)/", self.page.url)[1]

    def type_scores(self, *scores):
        """On the keypad's digits. The last tap saves."""
        for score in scores:
            self.keys(str(score))
            self.tap("#next")

    def type_round(self, *scores):
        self.tap("#type-scores")
        self.type_scores(*scores)

    def open_round(self, number):
        self.find("#rounds tbody button").get_by_text(str(number), exact=True).tap()

    def open_refusal(self):
        """The comparison opens by itself only if the server refused at once."""
        opened = self.find(".versus:visible")
        expect(opened.or_(self.find("#status button:visible")).first).to_be_visible()
        if not opened.count():
            self.find("#status button").first.tap()

    def share(self, kind):
        """Make a link on the share page, and stay there."""
        self.open(f"/matches/{self.match_id}/share/")
        self.submit(f"#{kind} [name=kind]")
        return self.find(f"#{kind} input[readonly]").input_value()

    # Behind the page's back

    def api(self, method, path="", body=None):
        """Call a route under its match."""
        return self.call(method, f"matches/{self.match_id}/{path}", body)

    def call(self, method, path, body=None):
        """Call any route, as a program signed in to the same account."""
        cookies = {cookie["name"]: cookie["value"] for cookie in self.context.cookies()}
        headers = {"Cookie": "; ".join(map("=".join, cookies.items())), "X-CSRFToken": cookies["rami_csrf"]}
        reply = self.server.request(method, path, body, headers=headers)
        assert reply.status < 300, reply.body
        return reply.json()

    def post_round(self, *scores):
        seats = self.api("GET")["seats"]
        entries = [{"player": seat["player"], "score": score} for seat, score in zip(seats, scores, strict=True)]
        self.api("POST", "rounds/", {"entries": entries})

    def saved_scores(self):
        return [[entry["score"] for entry in each["entries"]] for each in self.api("GET")["rounds"]]
