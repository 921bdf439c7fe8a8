"""Entering a round."""

from playwright.sync_api import expect


def test_a_round_of_29_cards_takes_at_most_35_taps(phone):
    before = phone.taps
    phone.tap("#count-cards")
    phone.cards("A=low 2 3 4 K K K 8 9 10 J")
    phone.tap("#went-out")
    phone.cards("5 5 5 Q Q JK J")
    phone.tap("#next")
    phone.cards("A=high 4")
    phone.tap("#next")
    phone.cards("6 6 6 7 7 7")
    phone.tap("#next")
    phone.cards("2 9 10")
    phone.press("Save")
    phone.expect_totals(77, 41, 18)
    phone.expect_all_sent()

    entries = phone.api("GET")["rounds"][0]["entries"]
    cards = sum(len(group) for entry in entries for group in [*entry["melded"], entry["hand"]])
    assert cards == 29
    assert cards < phone.taps - before <= 35
    assert [entry["went_out"] for entry in entries] == [True, False, False]


def test_three_typed_scores_take_at_most_11_taps(phone):
    before = phone.taps
    phone.type_round(75, 40, -15)
    phone.expect_totals(75, 40, -15)
    phone.expect_all_sent()
    assert phone.saved_scores() == [[75, 40, -15]]
    assert len("7540-15") < phone.taps - before <= 11


def test_a_forgotten_hand_is_never_taken_for_zero(phone):
    phone.tap("#count-cards", "#went-out", "#next")
    phone.cards("7")
    phone.tap("#next")
    phone.cards("5 5 5")
    phone.tap("#next", "#next")
    phone.expect_entered("0", "−7", "?")
    expect(phone.find("#refusal")).to_contain_text("What is left in Chloé's hand?")
    expect(phone.button("Save")).to_be_hidden()
    assert phone.saved_scores() == []

    phone.tap("#empty-hand")
    phone.press("Save")
    phone.expect_totals(0, -7, 15)


def test_a_card_is_picked_then_removed_and_undo_brings_it_back(phone):
    table, hand = phone.find("#zone-table .card"), phone.find("#zone-hand .card")
    phone.tap("#count-cards")
    phone.cards("5 6 7 8")
    phone.tap("#next")
    phone.cards("K 2")
    six = table.get_by_text("6")
    six.tap()
    expect(phone.button("Remove 6")).to_be_hidden()
    six.tap()
    phone.press("Remove 6")
    expect(table).to_have_text(["5", "7", "8"])
    expect(phone.find("#sum")).to_contain_text("0 + 8 = 8")

    phone.press("Undo")
    expect(table).to_have_text(["5", "6", "7", "8"])
    for _tap in range(3):
        phone.press("Undo")
    expect(hand).to_have_text(["K"])


def test_cards_a_typed_score_and_sitting_out_share_a_round(phone):
    phone.tap("#count-cards")
    phone.cards("9 9 9")
    phone.tap("#went-out")
    phone.press("Sits out")
    phone.press("123")
    phone.keys("20-")
    phone.expect_entered("+27", "–", "−20")
    phone.press("Save")
    phone.expect_totals(27, 0, -20)
    phone.expect_all_sent()
    assert [entry["sat_out"] for entry in phone.api("GET")["rounds"][0]["entries"]] == [False, True, False]


def test_french_keys(new_phone):
    phone = new_phone(language="fr")
    phone.start("Anne", "Bruno")
    phone.tap("#count-cards")
    for name in ("V·10", "D·10", "R·10"):
        phone.press(name)
    expect(phone.find("#zone-table .card")).to_have_text(["V", "D", "R"])
    phone.tap("#went-out", "#next", "#empty-hand", "#next")
    phone.expect_totals(30, 0)
    phone.expect_all_sent()
    assert phone.api("GET")["rounds"][0]["entries"][0]["melded"] == [["J"], ["Q"], ["K"]]


def test_keys_are_worth_what_the_rules_say(phone):
    phone.tap("#count-cards")
    expect(phone.button("A·1")).to_be_visible()
    phone.api("PATCH", "", {"rules": {"preset": "fives", "joker_value": 25, "going_out_bonus": 10}})
    for name in ("A·5", "2·5", "Joker·25"):
        phone.press(name)
    phone.tap("#went-out", "#next")
    phone.press("9·5")
    phone.tap("#next", "#next")
    phone.cards("A=low")
    phone.expect_entered("+45", "−5", "−15")
    phone.press("Save")
    phone.expect_all_sent()
    assert phone.saved_scores() == [[45, -5, -15]]


def test_a_fifth_king_keeps_the_entry_and_offers_two_decks(phone):
    phone.tap("#count-cards")
    phone.cards("K K K K")
    phone.tap("#went-out", "#next")
    phone.cards("K")
    phone.tap("#next", "#next")
    phone.cards("3")
    phone.press("Save")
    expect(phone.find("#refusal")).to_contain_text("Bruno has a fifth K")
    expect(phone.find("#zone-hand .blamed")).to_have_text(["K"])
    phone.expect_entered("+40", "−10", "−3")
    assert phone.saved_scores() == []

    phone.press("We play with two decks")
    phone.expect_totals(40, -10, -3)
    phone.expect_all_sent()
    assert phone.saved_scores() == [[40, -10, -3]]
    assert phone.api("GET")["rules"]["decks"] == 2


def test_correcting_a_round_that_a_program_sent_with_suits_and_unmarked_aces(phone):
    entries = [
        {"player": "Anne", "melded": ["QH KH AH", "AS 2S 3S"], "hand": "9D"},
        {"player": "Bruno", "melded": ["AD 2D 3D"], "hand": "AC"},
        {"player": "Chloé", "score": 5},
    ]
    sent = phone.api("POST", "rounds/", {"entries": entries})["rounds"][0]["entries"]
    phone.open_round(1)
    phone.press("Correct")
    phone.expect_entered("+32", "−9", "+5")
    expect(phone.button("A♠\ufe0e·1")).to_be_visible()
    expect(phone.button("A♥\ufe0e·15")).to_be_visible()
    phone.cards("4")
    phone.press("Save")
    phone.expect_totals(36, -9, 5)
    assert phone.api("GET")["rounds"][0]["entries"][1:] == sent[1:]


def test_undo_takes_back_going_out_before_any_card(phone):
    phone.tap("#count-cards")
    phone.cards("5 5 5")
    phone.tap("#went-out")
    phone.expect_entered("+15", "?", "?")
    phone.press("Undo")
    phone.expect_entered("?", "?", "?")
    expect(phone.find("#zone-table .card")).to_have_count(3)


def test_switching_between_cards_and_digits_loses_neither(phone):
    phone.tap("#count-cards")
    phone.cards("K K K")
    phone.tap("#mode")
    phone.keys("75")
    phone.tap("#mode")
    expect(phone.find("#zone-table .card")).to_have_count(3)
    phone.tap("#mode")
    phone.expect_entered("+75", "?", "?")


def test_a_corrected_score_is_typed_over_and_never_left_unseen(phone):
    phone.type_round(50, 10, 20)
    phone.expect_all_sent()
    phone.open_round(1)
    phone.press("Correct")
    phone.keys("-60")
    phone.tap("#back")
    expect(phone.find("#status")).to_contain_text("correction of round 1 is not saved")
    phone.press("Open it")
    phone.tap("#next")
    phone.expect_totals(-60, 10, 20)
    phone.expect_all_sent()


def test_the_middle_of_a_box_only_chooses_it_even_at_a_double_tap(phone):
    phone.tap("#count-cards")
    phone.cards("7 8 9 10 J Q")
    phone.double_tap("#zone-hand")
    phone.cards("K Q")
    phone.double_tap("#zone-table")
    phone.tap("#zone-table", "#zone-table")
    phone.expect_entered("+34", "?", "?")


def test_a_double_tap_counts_once(phone):
    phone.double_tap("#count-cards")
    phone.cards("5 5 5")
    phone.double_tap("#went-out")
    phone.expect_entered("+15", "?", "?")
    phone.double_tap("#mode")
    phone.keys("7")
    phone.double_tap("#next")
    phone.keys("8")
    phone.double_tap("#next")
    phone.expect_totals(15, 7, 8)
    phone.expect_all_sent()
    assert [entry["went_out"] for entry in phone.api("GET")["rounds"][0]["entries"]] == [True, False, False]


def test_a_double_tap_on_next_moves_one_box(phone):
    phone.tap("#count-cards")
    phone.cards("7 8 9")
    phone.double_tap("#next")
    phone.cards("2")
    phone.double_tap("#next")
    phone.cards("K K K")
    phone.tap("#next")
    phone.cards("4")
    phone.expect_entered("+22", "+26", "?")


def test_quick_taps_on_next_count_when_a_key_comes_between(phone):
    phone.tap("#type-scores")
    keys = {key: phone.find(key).bounding_box() for key in ('[data-key="5"]', "#next")}
    phone.keys("25")
    for key in ("#next", '[data-key="5"]', "#next"):
        phone.page.touchscreen.tap(keys[key]["x"] + 20, keys[key]["y"] + 20)
    phone.keys("30")
    phone.expect_entered("+25", "+5", "+30")


def test_back_cancels_the_question_and_forward_types_over_the_score(phone):
    phone.type_round(5060, 1, 2)
    expect(phone.find("#confirm")).to_be_visible()
    phone.page.go_back()
    expect(phone.find("#confirm")).to_be_hidden()
    phone.page.go_forward()
    phone.keys("15")
    phone.page.go_back()
    phone.page.go_forward()
    phone.keys("5")
    phone.expect_entered("+5", "+1", "+2")


def test_a_begun_round_moves_up_when_another_phone_removes_an_earlier_one(phone):
    for _twice in range(2):
        phone.post_round(10, 20, 0)
    phone.expect_totals(20, 40, 0)
    phone.tap("#type-scores")
    phone.type_scores(30, 5)
    phone.api("DELETE", f"rounds/2/?version={phone.api('GET')['version']}")
    phone.post_round(30, 5, 1)
    expect(phone.find("#keypad-title")).to_have_text("Round 2")
    phone.type_scores(1)
    phone.expect_all_sent()
    assert phone.saved_scores() == [[10, 20, 0], [30, 5, 1]]


def test_a_server_that_reads_but_cannot_write_is_not_hammered(phone):
    phone.allow_failed_requests(503)
    tries = []

    def refuse(route):
        tries.append(route.request)
        route.fulfill(status=503, json={})

    phone.page.route("**/rounds/", refuse)
    phone.type_round(1, 2, 3)
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.page.wait_for_timeout(1500)
    assert 1 <= len(tries) < 10
    phone.page.unroute("**/rounds/")
    phone.expect_all_sent()


def test_a_score_that_the_decks_could_not_give_is_asked_about(phone):
    phone.type_round(5060, 1, 2)
    expect(phone.find("#confirm")).to_contain_text("Anne has 5060, but all the cards together are worth 426")
    phone.press("Cancel")
    phone.type_scores(460)
    assert phone.saved_scores() == []
    phone.confirm()
    phone.expect_totals(460, 1, 2)
