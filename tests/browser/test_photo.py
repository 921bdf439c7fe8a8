"""Counting cards from a photo. The reading is given by the test: tests/vision/ tests the model."""

import json
import re
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.camera import Camera, choose, reading, refuse
from tests.browser.phone import NO_NETWORK, Phone
from tests.photos.sending import blank
from tests.server import Server

slow = pytest.mark.slow


@pytest.fixture
def camera(phone):
    """On the keypad, at Anne's table."""
    phone.tap("#count-cards")
    return Camera(phone)


def shown(text):
    """The page asks for a suit's plain form, not its emoji."""
    return re.sub("[♠♥♦♣]", "\\g<0>\N{VARIATION SELECTOR-15}", text)


def expect_notice(phone, words):
    expect(phone.find("#refusal")).to_contain_text(shown(words))


def expect_cards(phone, zone, *names):
    """By the names that a screen reader gives them."""
    cards = phone.find(f"#zone-{zone} .card")
    expect(cards).to_have_count(len(names))
    for index, name in enumerate(names):
        expect(cards.nth(index)).to_have_attribute("aria-label", shown(name))


def finish(phone):
    """Once Anne's table is entered: she goes out, and the others type 0."""
    phone.tap("#went-out", "#mode")
    phone.type_scores(0, 0)


def saved_cards(phone):
    phone.expect_all_sent()
    entries = phone.api("GET")["rounds"][0]["entries"]
    return [
        (" ".join(card for group in entry["melded"] for card in group), " ".join(entry["hand"]))
        for entry in entries
        if entry["melded"] is not None
    ]


def test_a_round_of_29_cards_takes_at_most_12_taps_and_keeps_its_suits(phone):
    assert not phone.page.evaluate("isSecureContext")
    camera, before = Camera(phone), phone.taps
    phone.tap("#count-cards")
    camera.take("AH 2H 3H 4H; KS KD KC; 8C 9C 10C JC")
    expect(phone.find("#zone-table .thumbnail .mark")).to_have_count(11)
    phone.tap("#went-out")
    camera.take("5S 5D 5C; QS QD JK; JH")
    phone.tap("#next")
    camera.take("AS 4D")
    phone.tap("#next")
    camera.take("6S 6D 6C; 7S 7D 7H")
    phone.tap("#next")
    camera.take("2S 9D 10H")
    phone.press("Save")
    phone.expect_totals(77, 41, 18)
    assert 5 < phone.taps - before <= 12
    assert saved_cards(phone) == [
        ("AH=low 2H 3H 4H KS KD KC 8C 9C 10C JC", ""),
        ("5S 5D 5C QS QD JK JH", "AS 4D"),
        ("6S 6D 6C 7S 7D 7H", "2S 9D 10H"),
    ]


def test_doubtful_cards_block_saving_until_each_has_had_its_tap(phone, camera):
    camera.take("7H? 8H 9D? ?; ?; AS")
    expect(phone.find("#zone-table .card.unsettled")).to_have_count(5)
    expect(phone.find(".thumbnail .mark.unsettled")).to_have_count(5)
    phone.tap("#went-out", "#mode")
    phone.type_scores(0, 0)
    phone.tap("#next")
    phone.expect_entered("?", "0", "0")
    expect_notice(phone, "Anne's photo is not settled yet.")
    expect(phone.button("Save")).to_be_hidden()

    before = phone.taps
    for question, answer in [
        ("Is this 7♥?", "#refusal .keep"),
        ("Is this 9♦?", '#keys [data-key="6"]'),
        ("Which card is this?", '#keys [data-key="10"]'),
        ("Which card is this?", "#not-a-card"),
        ("Is A♠ low or high?", "#refusal .keep:has-text('Low')"),
    ]:
        expect_notice(phone, question)
        phone.tap(answer)
    assert phone.taps - before == 5
    phone.press("Save")
    assert saved_cards(phone) == [("7H 8H 6 10 AS=low", "")]


@slow
def test_a_second_photo_adds_and_one_undo_takes_back_each(phone, camera):
    phone.cards("K")
    camera.take("QH KH AH")
    camera.take("AS 2S 3S")
    expect_cards(phone, "table", "K", "Q♥", "K♥", "A♥·15", "A♠·1", "2♠", "3♠")
    phone.tap(".thumbnail")
    expect(phone.find("#dialog .mark text")).to_have_text(shown("Q♥ K♥ A♥ A♠ 2♠ 3♠").split())
    phone.press("Close")
    phone.double_tap("#undo")
    expect_cards(phone, "table", "K", "Q♥", "K♥", "A♥·15")
    phone.press("Undo")
    expect_cards(phone, "table", "K")
    expect(phone.find(".thumbnail")).to_be_hidden()


@slow
def test_a_wrong_card_is_picked_and_replaced_and_a_missed_one_added(phone, camera):
    camera.take("5H 6H 9H")
    phone.press(shown("9♥"))
    phone.cards("7")
    phone.cards("8")
    expect_cards(phone, "table", "5♥", "6♥", "7", "8")
    phone.press(shown("5♥"))
    phone.press(shown("Remove 5♥"))
    expect(phone.find(".thumbnail .mark")).to_have_count(2)


@slow
def test_cards_that_the_deck_cannot_hold_are_flagged(phone, camera):
    camera.take("7H 7S 7D")
    phone.cards("K K K K")
    phone.tap("#went-out")
    camera.take("7H 8C 8C KD")
    for flag, answer in [
        ("Anne already has 7♥.", "Keep"),
        ("8♣ is entered twice for this player.", "Remove"),
        ("One K too many: this game has 4.", "Remove"),
    ]:
        expect_notice(phone, flag)
        phone.press(answer)
    phone.tap("#next")
    phone.cards("2")
    phone.tap("#next", "#mode")
    phone.type_scores(0)
    assert saved_cards(phone) == [("7H 7S 7D K K K K", ""), ("7 8C", "2")]


@slow
def test_twins_are_not_flagged_with_two_decks(phone):
    phone.api("PATCH", "", {"rules": {"decks": 2}})
    phone.page.reload()
    phone.tap("#count-cards")
    Camera(phone).take("7H 7H 7S")
    finish(phone)
    assert saved_cards(phone) == [("7H 7H 7S", "")]


@slow
def test_cards_go_to_their_own_line_when_the_person_has_moved_on(phone, camera):
    request = camera.send()
    phone.tap("#went-out", "#mode")
    phone.type_scores(5)
    phone.keys("0")
    phone.expect_entered("?", "+5", "0")
    request.fulfill(json=reading("9H 9S 9D"))
    phone.expect_entered("+27", "+5", "0")
    phone.press("Save")
    phone.expect_totals(27, 5, 0)


@slow
@pytest.mark.parametrize("reloaded", [False, True])
def test_a_photo_that_fails_once_the_person_has_moved_on_blocks_saving(phone, camera, reloaded):
    phone.allow_failed_requests(503)
    request = camera.send()
    phone.tap("#went-out", "#mode")
    phone.type_scores(5)
    phone.keys("0")
    refuse(request, 503, "busy")
    expect_notice(phone, "Anne's table: The server is busy")
    if reloaded:
        phone.page.reload()
    phone.expect_entered("?", "+5", "0")
    phone.tap("#next")
    if reloaded:
        expect_notice(phone, "This photo was not read.")
        camera.take("9H 9S 9D")
    else:
        phone.press("Try again")
        camera.next_request().fulfill(json=reading("9H 9S 9D"))
    expect(phone.find("#refusal")).to_be_hidden()
    phone.press("Save")
    phone.expect_totals(27, 5, 0)


@slow
def test_keys_go_on_adding_cards_through_a_question_until_a_pause(phone, camera):
    now = datetime.now(UTC)
    phone.page.clock.set_fixed_time(now)
    request = camera.send()
    phone.cards("K")
    request.fulfill(json=reading("7H? 8H"))
    expect_notice(phone, "Is this 7♥?")
    phone.cards("K K")
    phone.page.clock.set_fixed_time(now + timedelta(seconds=2))
    phone.cards("9")
    expect_cards(phone, "table", "9", "8♥", "K", "K", "K")


@slow
def test_a_twin_that_was_set_aside_is_found_at_save(phone, camera):
    camera.take("7H 7S 7D")
    phone.tap("#went-out", "#players button >> nth=0", "#mode", "#players button >> nth=1", "#mode")
    camera.take("7H 8H 9H")
    phone.tap("#next")
    phone.cards("2")
    phone.tap("#next", "#sit-out", "#mode")
    phone.press("Save")
    expect_notice(phone, "7♥ is entered once too often.")
    expect(phone.find("#zone-table .blamed")).to_have_count(1)


@slow
def test_on_a_long_line_the_card_in_question_and_its_remove_key_are_in_view(phone, camera):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    camera.take("2H? " + "; ".join(" ".join(rank + suit for rank in "3456789") for suit in "HSDC"))
    expect(phone.find(".card.asked")).to_be_in_viewport(ratio=0.9)
    phone.press("Yes")
    phone.press(shown("9♣"))
    expect(phone.find(".card.asked")).to_be_in_viewport(ratio=0.9)
    expect(phone.find("#not-a-card")).to_be_in_viewport(ratio=0.9)


@slow
def test_a_photo_that_was_undone_on_its_way_adds_nothing(phone, camera):
    undone = camera.send()
    phone.press("Undo")
    undone.fulfill(json=reading("9H 9S 9D"))
    camera.take("2C")
    expect_cards(phone, "table", "2♣")


@slow
def test_a_double_tap_answers_one_question(phone, camera):
    camera.take("7H? 8H? ? ?")
    phone.double_tap("#refusal .keep")
    expect(phone.find("#zone-table .card.unsettled")).to_have_count(3)
    phone.double_tap('#keys [data-key="9"]')
    expect_cards(phone, "table", "7♥", "9", "An unread card", "An unread card")


@slow
def test_a_photo_that_gives_no_cards_says_why_and_leaves_the_keypad_as_it_was(phone, camera):
    phone.allow_failed_requests(NO_NETWORK, 429, 501, 503)
    phone.cards("4 5")
    for fail, words in [
        (lambda route: route.abort(), "The server is not answering"),
        (lambda route: refuse(route, 429, "rate_limited", "Too many photos"), "Too many photos"),
        (lambda route: refuse(route, 501, "photos_unavailable", "cannot read photos"), "cannot read photos"),
        (lambda route: route.fulfill(json=reading("")), "No card was found"),
        (lambda route: refuse(route, 503, "busy"), "The server is busy"),
    ]:
        fail(camera.send())
        expect_notice(phone, f"Anne's table: {words}")
        expect_cards(phone, "table", "4", "5")

    phone.press("Try again")
    camera.next_request().fulfill(json=reading("6D"))
    expect_cards(phone, "table", "4", "5", "6♦")
    expect(phone.find("#refusal")).to_be_hidden()

    choose(phone, b"no picture")
    expect_notice(phone, "This browser cannot open that file")
    phone.tap("#undo", "#undo")
    expect_cards(phone, "table", "4")


@slow
def test_with_the_server_away_the_camera_says_so_before_opening(phone):
    phone.allow_failed_requests(NO_NETWORK)
    phone.context.set_offline(True)
    phone.type_round(1, 2, 3)
    expect(phone.find("#status")).to_contain_text("No server")
    phone.tap("#count-cards")
    phone.cards("4")
    phone.tap("#camera")
    expect(phone.find("#dialog")).to_contain_text("That needs the server")
    phone.press("Close")
    expect_cards(phone, "table", "4")


@slow
def test_a_reload_keeps_the_cards_and_their_questions(phone, camera):
    camera.take("7H 8H? 9H")
    camera.send()
    phone.page.reload()
    expect_notice(phone, "Is this 8♥?")
    phone.press("Yes")
    expect_notice(phone, "This photo was not read.")
    camera.take("2C")
    assert "data:" not in phone.page.evaluate("JSON.stringify(localStorage)")
    finish(phone)
    assert saved_cards(phone) == [("7H 8H 9H 2C", "")]


@slow
def test_back_closes_the_enlarged_photo_and_keeps_the_round(phone, camera):
    camera.take("7H 8H 9H")
    phone.tap(".thumbnail")
    phone.page.go_back()
    phone.expect_totals(0, 0, 0)
    expect(phone.find("#dialog")).to_be_hidden()
    phone.page.go_forward()
    expect(phone.find(".thumbnail .mark")).to_have_count(3)


@slow
def test_the_photo_code_is_loaded_only_once_the_camera_is_used(phone, camera):
    loaded = "performance.getEntriesByType('resource').some(({ name }) => /photo[./]/.test(name))"
    phone.cards("4")
    assert not phone.page.evaluate(loaded)
    camera.take("5H")
    assert phone.page.evaluate(loaded)


@slow
@pytest.mark.parametrize("by_link", [False, True])
def test_the_real_route_gets_the_photo_shrunk_and_upright(phone, new_phone, by_link):
    if by_link:
        link, phone = phone.share("score"), new_phone()
        phone.open(link)
    phone.tap("#count-cards")
    with phone.page.expect_response("**/api/v1/photos/") as reply:
        choose(phone, blank((4000, 3000), orientation=6))
    assert reply.value.json() == {"width": 1200, "height": 1600, "cards": []}
    expect_notice(phone, "No card was found")


@slow
def test_without_the_extra_the_keypad_has_no_camera(browser, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules.update(PIL=None, numpy=None, onnxruntime=None)")
    with Server(tmp_path, env={"PYTHONPATH": str(tmp_path)}) as server:
        phone = Phone(browser, server)
        phone.start("Anne", "Bruno")
        phone.tap("#count-cards")
        phone.cards("4")
        expect_cards(phone, "table", "4")
        expect(phone.find("#camera")).to_have_count(0)
        assert phone.close() == []


@slow
def test_what_release_0_1_0_stored_is_sent_and_its_draft_takes_a_photo(phone):
    flags = {"emptyHand": False, "wentOut": False, "satOut": False}
    untouched = {"table": [], "hand": [], "history": [], "typed": None, **flags}

    def stored(number, *players):
        by_seat = {seat: untouched | player for seat, player in enumerate(players)}
        return {"id": str(uuid4()), "number": number, "players": by_seat, "seat": 0, "zone": "table"}

    items = {
        "outbox": [stored(1, {"typed": "10"}, {"typed": "20"}, {"typed": "30"})],
        "draft:new": stored(2, {"table": ["9", "9", "9"], "history": ["table"] * 3}, {}, {}),
    }
    for name, value in items.items():
        item = [f"rami:1:{phone.match_id}:{name}", json.dumps(value)]
        phone.page.evaluate("(item) => localStorage.setItem(...item)", item)
    phone.page.reload()
    phone.expect_totals(10, 20, 30)
    phone.tap("#count-cards")
    Camera(phone).take("2C 3C 4C")
    finish(phone)
    phone.expect_all_sent()
    assert phone.saved_scores() == [[10, 20, 30], [36, 0, 0]]
