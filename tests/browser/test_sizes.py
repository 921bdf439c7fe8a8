"""The scoreboard and keypad sideways, and with the browser's text doubled."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspector import BOXES, SMALLEST_KEY

pytestmark = pytest.mark.slow
NAMES = ["Marie-Christine", "Marie-Claire", "Anne", "Bruno", "Chloé", "David", "Éloïse", "Firmin"]
CUT = "(nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth + 1).map((node) => node.textContent)"


@pytest.mark.parametrize(("size", "text"), [((640, 360), 16), ((360, 640), 32), ((640, 360), 32)])
def test_every_key_is_on_the_screen_and_a_round_can_be_saved(new_phone, size, text):
    phone = new_phone(size=size, language="fr")
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    phone.start(*NAMES)
    expect(phone.find("html")).to_have_css("font-size", f"{text}px")
    phone.post_round(120, -135, 0, 45, 200, -5, 85, 10)
    phone.tap("#count-cards")
    phone.cards("A=low 2 3 4 5 6 7 8 9 10 J Q K JK")
    expect(phone.find("#players .clip").nth(1)).to_have_text("M.Claire")
    for _mode in ("cards", "digits"):
        keys = phone.find(":is(#keypad-bar, #players, #keys, #commands) button")
        for key in keys.evaluate_all(BOXES):
            assert min(key["width"], key["height"]) >= SMALLEST_KEY, key
            assert (min(key["left"], key["top"]) >= 0, key["right"] <= size[0], key["bottom"] <= size[1]) == (
                True,
            ) * 3, key
        assert keys.evaluate_all(CUT) == []
        phone.tap("#mode")
    phone.tap("#mode")
    phone.type_scores(*range(8))
    phone.expect_totals(120, -134, 2, 48, 204, 0, 91, 17)
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= size[0]
    names = phone.find("#totals .name").evaluate_all(
        "(names) => names.map((name) => name.scrollHeight - name.clientHeight)"
    )
    assert max(names) <= 4, "a name is cut short"
    assert phone.find("#enter").bounding_box()["height"] < size[1] / 4
