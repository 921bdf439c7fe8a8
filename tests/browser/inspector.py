"""The checks that every page passes: accessible in both themes, and no wider than a small phone."""

from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.phone import HEIGHT, WIDTH

MARKUP = "<img src=x onerror=alert(1)><b>Bold</b>!"
NAMES = [MARKUP, "W" * 40, *(f"{number} Marie-Chloé de la Tour d’Auvergne-Bouillon"[:40] for number in range(6))]
SMALLEST_KEY = 44
# A theme changes colours and nothing else.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

AXE = """async (runOnly) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...(runOnly && { runOnly }) });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
TOO_WIDE = """(width) => [
  document.documentElement.scrollWidth > width && "the page",
  ...[...document.querySelectorAll("dialog[open], #entry, #rounds")]
    .map((node) => node.scrollWidth > node.clientWidth && `#${node.id}`),
].filter(Boolean)"""
BOXES = "(keys) => keys.map((key) => ({ name: key.textContent, ...key.getBoundingClientRect().toJSON() }))"


class Inspector:
    """Gathers faults, so that one run names them all."""

    def __init__(self, language):
        self.language = language
        self.faults = []

    def look(self, phone, state):
        page = phone.page
        page.wait_for_load_state()
        expect(phone.find("html")).to_have_attribute("lang", self.language)
        faults = [f"{name} scrolls sideways" for name in page.evaluate(TOO_WIDE, WIDTH)]
        if phone.find("img[src=x]").count():
            faults.append("a name became markup")
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        for theme, rules in (("dark", COLOUR_RULES), ("light", None)):
            page.emulate_media(color_scheme=theme)
            faults += [f"{theme}: {violation}" for violation in page.evaluate(AXE, rules)]
        self.faults += [f"{state}: {fault}" for fault in faults]

    def visit(self, phone, url, status=200):
        assert phone.open(url).status == status
        assert urlsplit(phone.page.url).path.startswith(urlsplit(url).path)
        self.look(phone, url)

    def look_at_keypad(self, phone, state):
        expect(phone.find("#keypad")).to_be_visible()
        self.look(phone, state)
        keys = phone.find(":is(#keypad-bar, #players, #keys, #commands) button").evaluate_all(BOXES)
        assert len(keys) > len(NAMES)
        for key in keys:
            if min(key["width"], key["height"]) < SMALLEST_KEY:
                self.faults.append(f"{state}: small key {key}")
            if min(key["left"], key["top"]) < 0 or key["right"] > WIDTH or key["bottom"] > HEIGHT:
                self.faults.append(f"{state}: key off the screen {key}")

    def report(self):
        return "\n".join(self.faults)
