"""A match from start to finish, and the people who follow it."""

from playwright.sync_api import expect


def test_a_whole_match_watched_live_through_to_the_rematch(new_phone):
    phone, watcher = new_phone(), new_phone()
    phone.start("Anne", "Bruno")
    assert phone.page.evaluate("isSecureContext") is False
    phone.follow("Share")
    phone.submit("#watch [name=kind]")
    watcher.open(phone.find("#watch input[readonly]").input_value())
    watcher.expect_totals(0, 0)
    watcher.page.evaluate("window.neverReloaded = true")
    phone.follow("Scoreboard")
    expect(phone.find("#deal")).to_have_text("Round 1: Anne deals 13 cards each.")

    phone.tap("#count-cards")
    phone.cards("K K K")
    phone.tap("#went-out", "#next")
    phone.cards("9 4")
    phone.press("Save")
    phone.expect_totals(30, -13)
    watcher.expect_totals(30, -13)
    expect(watcher.find("#deal")).to_have_text("Round 2: Bruno deals 13 cards each.")

    phone.type_round(25, 90)
    watcher.expect_totals(55, 77)
    phone.open_round(2)
    phone.press("Correct")
    phone.keys("250")
    phone.press("Save")
    watcher.expect_totals(280, 77)

    expect(watcher.find("#enter")).to_be_hidden()
    watcher.open_round(1)
    expect(watcher.find("#dialog button")).to_have_text(["Close"])
    watcher.press("Close")

    phone.type_round(220, 5)
    for each in (phone, watcher):
        each.expect_totals(500, 82)
        expect(each.page.get_by_role("heading", name="Anne wins")).to_be_visible()
    assert watcher.page.evaluate("window.neverReloaded")
    assert phone.saved_scores() == [[30, -13], [250, 90], [220, 5]]
    expect(phone.find("#keep-history")).to_be_visible()
    expect(watcher.button("Rematch")).to_be_hidden()

    phone.press("Rematch")
    phone.expect_totals(0, 0)
    watcher.expect_totals(0, 0)
    phone.type_round(5, 6)
    watcher.expect_totals(5, 6)
    expect(watcher.find("#enter")).to_be_hidden()


def test_a_scoring_link_keeps_score_until_it_is_revoked(phone, new_phone):
    link = phone.share("score")
    friend = new_phone()
    friend.open(link)
    friend.type_round(1, 2, 3)
    friend.expect_totals(1, 2, 3)
    friend.expect_all_sent()
    assert phone.saved_scores() == [[1, 2, 3]]

    friend.allow_failed_requests(401, 404)
    phone.press("Revoke")
    phone.confirm()
    expect(phone.find("#score [name=kind]")).to_be_visible()
    phone.post_round(10, 10, 10)
    expect(friend.find("#status")).to_contain_text("you no longer have access")
    friend.expect_totals(1, 2, 3)
    assert friend.open(link).status == 404


def test_removing_a_round_asks_first(phone):
    phone.post_round(1, 2, 3)
    phone.post_round(10, 20, 30)
    phone.expect_totals(11, 22, 33)
    phone.open_round(1)
    phone.press("Remove")
    expect(phone.find("#confirm")).to_contain_text("Remove round 1?")
    phone.press("Cancel")
    expect(phone.find("#confirm")).to_be_hidden()
    assert phone.saved_scores() == [[1, 2, 3], [10, 20, 30]]

    phone.press("Remove")
    phone.confirm()
    phone.expect_totals(10, 20, 30)
    phone.expect_all_sent()
    assert phone.saved_scores() == [[10, 20, 30]]


def test_deleting_a_match_asks_first_and_can_be_undone(phone):
    phone.post_round(1, 2, 3)
    phone.follow("Options")
    phone.press("Delete the match")
    expect(phone.find("#confirm")).to_contain_text("Delete this match?")
    assert phone.saved_scores() == [[1, 2, 3]]
    phone.confirm()
    phone.press("Restore")
    phone.expect_totals(1, 2, 3)


def test_a_late_joiner_is_in_the_next_round(phone):
    phone.post_round(10, 20, 30)
    phone.follow("Options")
    phone.tap("#join summary")
    phone.page.get_by_label("Name", exact=True).fill("David")
    phone.page.get_by_label("Place at the table").select_option(label="After Anne")
    phone.page.get_by_label("Starting score").fill("15")
    phone.press("Add to the match")
    expect(phone.find("#totals .name")).to_have_text(["Anne", "David", "Bruno", "Chloé"])
    phone.type_round(1, 2, 3, 4)
    phone.expect_totals(11, 17, 23, 34)
    phone.expect_all_sent()
    assert phone.saved_scores() == [[10, 20, 30], [1, 3, 4, 2]]
