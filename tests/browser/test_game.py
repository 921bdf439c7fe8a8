"""Playing at the table, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import NO_NETWORK
from tests.browser.player import Player

BOT_HAND = ["KS", "QD", "4C", "9D"]


def against_a_bot(phone, hand, *, melds=(), pile=("QC",), stock=("7S", "3D", "JD", "8C", "5D"), **body):
    anne = Player(phone, "Anne")
    position = {"hands": [hand.split(), BOT_HAND], "melds": melds, "discard_pile": pile, "stock": stock}
    anne.open_game(bots=["easy"], position=position, **body)
    return anne


def test_a_whole_match_against_a_bot_by_taps(new_phone):
    anne = against_a_bot(new_phone(), "9H 10H JH QH KH AH 2C", rules={"target": 50})
    anne.draw()
    anne.pick("9H 10H JH QH KH")
    anne.command("meld")
    anne.expect_cards("#melds", "9H 10H JH QH KH")
    anne.discard("2C")
    expect(anne.find("#announcer")).to_contain_text("Easy bot discards")
    anne.draw()
    anne.command("sort")
    anne.expect_cards("#hand", "7S JD AH")
    anne.pick("AH")
    anne.phone.tap(".meld.fits")
    anne.expect_cards("#hand", "7S JD")
    anne.discard("JD")
    anne.draw()
    anne.discard("7S")

    expect(anne.find("#dialog h2")).to_have_text("You win!")
    expect(anne.find("#dialog .score").first.locator(".line > :last-child")).to_have_text(["+64", "−5"])
    expect(anne.find("#dialog .score > .hint").first).to_have_text("Total: 59")
    anne.phone.submit("#dialog [data-key=rematch]")
    assert anne.api("GET")["rematch"] in anne.page.url
    anne.expect_cards("#hand", "2C 9H 10H JH QH KH AH")


def test_an_ace_sits_at_the_end_of_its_suit_that_it_goes_with(new_phone):
    anne = against_a_bot(new_phone(), "AS 2S AH QH KH 3H AC 7C", pile=["2C"])
    anne.expect_cards("#hand", "AS 2S 3H QH KH AH 7C AC")
    anne.command("sort")
    anne.expect_cards("#hand", "2S 3H 7C QH KH AS AH AC")
    anne.touch("#pile", "2C")
    anne.expect_cards("#hand", "AS AH AC 2S 2C 3H 7C QH KH")


def test_a_joker_has_an_article_in_a_sentence(new_phone):
    anne = against_a_bot(new_phone(language="fr"), "5H 6H 2C", pile=["JK", "QC"])
    anne.touch("#pile", "JK")
    expect(anne.find("#prompt")).to_contain_text("devez étaler le joker")
    anne.touch("#hand", "JK")
    expect(anne.find("#refusal")).to_contain_text("Le joker est la carte")
    anne.pick("5H 6H")
    anne.command("meld")
    anne.phone.press("joker pour 7 de cœur")
    expect(anne.find("#log")).to_contain_text("Anne prend un joker, D♣")
    expect(anne.find("#log")).to_contain_text("un joker pour 7♥")


def test_people_may_abandon_and_a_rematch_waits_for_them(new_phone, server):
    anne, bruno = Player(new_phone(), "Anne"), server.guest("Bruno")
    game = anne.open_game(humans=2)
    server.api("POST", "games/join/", {"code": game["join_code"]}, token=bruno)
    anne.wait_for_turn()
    anne.phone.allow_failed_requests(409)
    anne.phone.press("Menu")
    anne.phone.press("Abandon the game")
    anne.phone.confirm()
    expect(anne.find("#refusal")).to_contain_text("held it up for a day")

    anne.api("POST", "resign/", {})
    anne.sit(anne.api("POST", "rematch/", {}))
    expect(anne.find("#waiting .felt")).to_contain_text("the same players have accepted")
    expect(anne.find("#chairs li")).to_have_text(["AAnne", "Waiting for Bruno"])
    expect(anne.find("#waiting .qr")).to_be_hidden()
    anne.phone.tap("#waiting summary")
    expect(anne.find("#waiting .qr")).to_be_visible()


@pytest.mark.slow
def test_a_turn_lost_to_the_clock_is_told_after_a_reload(new_phone, server):
    anne = Player(new_phone(), "Anne")
    anne.game = game = anne.phone.call("POST", "games/", {"humans": 2, "turn_seconds": 1})
    dealt = server.api("POST", "games/join/", {"code": game["join_code"]}, token=server.guest())
    anne.api("GET", f"?after={dealt['version']}&wait=30")
    # The page hears no news, so the clock's later turns cannot be what it tells.
    anne.phone.allow_failed_requests(NO_NETWORK)
    anne.page.route(re.compile("wait="), lambda route: route.abort())
    anne.sit(game)
    card = anne.find("#log .seat-0[data-type=discard]").first.text_content().removeprefix("Anne discards ")[:-1]
    expect(anne.find("#missed")).to_have_text(f"Your time ran out: {card} was discarded for you.")
    anne.api("POST", "resign/", {})


@pytest.mark.slow
def test_a_lost_turn_is_forgotten_with_the_next_move(new_phone):
    anne = against_a_bot(new_phone(), "8S 2C")
    anne.draw()
    anne.discard("2C")
    anne.expect_cards("#hand", "7S 8S")

    def as_if_by_the_clock(route):
        log = anne.api("GET", "events/")
        place = [event["type"] for event in log["results"]].index("discard")
        log["results"].insert(place, log["results"][place] | {"type": "timeout"})
        route.fulfill(json=log)

    anne.page.route("**/events/?after=0", as_if_by_the_clock)
    anne.page.reload()
    expect(anne.find("#missed")).to_contain_text("2♣")
    anne.draw()
    anne.page.reload()
    expect(anne.find("#log")).to_contain_text("Anne has run out of time")
    expect(anne.find("#missed")).to_be_empty()


@pytest.mark.slow
def test_two_play_a_round_while_a_third_watches(new_phone):
    anne, bruno, watcher = Player(new_phone(), "Anne"), Player(new_phone(), "Bruno"), Player(new_phone())
    anne.phone.allow_failed_requests(400)
    position = {
        "hands": [["8S", "8D", "5H", "6H", "JK", "2C"], ["8C", "KS", "KD", "4C"]],
        "discard_pile": ["3S", "8H", "QC"],
        "stock": ["7S", "3D", "JD", "9C"],
    }
    game = anne.open_game(humans=2, position=position)
    expect(anne.find("#chairs li")).to_have_text(["AAnne", "Free seat"])
    expect(anne.find("#waiting .qr")).to_be_visible()
    bruno.join(game)
    link = anne.phone.call("POST", f"matches/{game['id']}/links/", {"kind": "watch"})
    watcher.phone.open(f"/t/{link['secret']}/games/{game['id']}/")

    anne.wait_for_turn()
    # The invitation's styles stay on the page of whoever waited.
    expect(anne.find("#dock")).to_be_in_viewport(ratio=1)
    anne.touch("#pile", "3S")
    expect(anne.find("#prompt")).to_contain_text("you have no play for it")
    anne.command("back")
    anne.touch("#pile", "8H")
    assert anne.find("#hand .taken").evaluate_all("(all) => all.map((card) => card.dataset.card)") == ["8H", "QC"]
    anne.pick("8S 2C")
    anne.command("meld")
    expect(anne.find("#refusal")).to_contain_text("2♣")
    bubble = anne.find("#refusal").bounding_box()
    assert bubble["y"] + bubble["height"] <= anne.find("#hand").bounding_box()["y"]
    anne.pick("2C 8D")
    anne.command("meld")
    anne.expect_cards("#pile", "3S")
    anne.wait_for_turn()
    anne.pick("5H 6H JK")
    anne.command("meld")
    expect(anne.find("#dialog .reading")).to_have_count(2)
    anne.phone.press("joker as 7 of hearts")
    watcher.expect_cards('[data-meld="1"]', "5H 6H JK=7H")
    anne.discard("2C")

    bruno.draw()
    bruno.pick("8C")
    expect(bruno.find(".meld.fits")).to_have_attribute("data-meld", "0")
    bruno.phone.tap(".meld.fits")
    expect(watcher.find('[data-meld="0"] .token')).to_have_text(["A", "A", "A", "B"])
    bruno.discard("4C")
    watcher.expect_cards("#pile", "3S 2C 4C")
    assert len(watcher.cards("body")) == len(watcher.cards("#pile")) + len(watcher.cards("#melds"))
    expect(watcher.find("#hand")).to_be_hidden()

    anne.draw()
    anne.discard("QC")
    bruno.draw()
    bruno.discard("JD")
    anne.draw()
    anne.discard("9C")
    for player in (anne, bruno, watcher):
        expect(player.find("#dialog h3 b")).to_have_text(["+47", "−19"])
        assert player.cards("#dialog .score + .score") == ["8C", "7S", "KS", "KD"]

    bruno.page.reload()
    bruno.phone.press("Continue")
    expect(bruno.find("#hand button")).to_have_count(13)
    anne.phone.press("Continue")
    expect(anne.find("#round")).to_have_text("Round 2")
    expect(anne.find("#seats .total")).to_have_text(["47", "−19"])

    watcher.phone.follow("Step through this round")
    watcher.expect_cards(".open-hand:last-child", "KS 4C 8C KD")
    watcher.phone.press("Next move")
    expect(watcher.find("#prompt")).to_contain_text("Anne takes 8♥")
    watcher.expect_cards("#pile", "3S")


def test_a_turn_by_keyboard_and_then_resigning(new_phone):
    run = {"seat": 1, "cards": [f"{rank}S" for rank in [*range(2, 11), "J", "Q", "JK=K"]]}
    anne = against_a_bot(new_phone(), "AS 2C 9H", melds=[run], stock=["7H", "3D", "JD", "8C"], turn_seconds=600)
    keys = anne.page.keyboard
    expect(anne.find("#clock")).to_have_text(re.compile(r"\d+:\d\d"))

    def press(names):
        for name in names.split():
            keys.press(name)

    anne.find("#stock").focus()
    press("Tab Enter")
    expect(anne.find("#hand .taken")).to_have_count(1)
    press("Escape Shift+Tab Enter")
    anne.expect_cards("#hand", "AS 7H 9H 2C")
    anne.wait_for_turn()
    press("Tab Tab Tab Tab Space Shift+Tab Shift+Tab Enter")
    expect(anne.find("#dialog h2")).to_have_text("Is the ace low or high?")
    anne.phone.button("ace of spades, low").press("Enter")
    expect(anne.find("#melds [data-card]").first).to_have_attribute("data-card", "AS=low")
    anne.wait_for_turn()
    press("Tab Tab ArrowRight Space Tab Enter Tab Tab Enter")
    expect(anne.find("#log")).to_contain_text("Anne discards 9♥")
    anne.expect_cards("#hand", "2C 7H")

    anne.phone.press("Menu")
    expect(anne.find("#dialog .danger")).to_have_text(["Resign"])
    anne.phone.press("Resign")
    assert anne.api("GET")["status"] == "playing"
    anne.phone.confirm()
    expect(anne.find("#prompt")).to_contain_text("wins")


@pytest.mark.slow
def test_the_position_outlives_a_reload_a_lost_reply_and_a_restart(new_phone, server):
    anne = against_a_bot(new_phone(), "8S 8D 2C 5H", pile=["8H", "QC"])
    anne.phone.allow_failed_requests(NO_NETWORK, 503)
    anne.touch("#pile", "8H")
    anne.pick("8S 8D")
    anne.page.reload()
    expect(anne.find("#hand [aria-pressed=true]")).to_have_count(3)
    sent = []

    def lose_the_first_reply(route):
        sent.append(route.request.post_data_json)
        if len(sent) > 1:
            return route.continue_()
        anne.api("POST", "actions/", sent[0])
        return route.abort()

    anne.page.route("**/actions/", lose_the_first_reply)
    anne.command("meld")
    anne.expect_cards("#pile", "")
    anne.wait_for_turn()
    assert sent == [sent[0]] * 2
    expect(anne.find("#refusal")).to_be_hidden()

    server.stop()
    try:
        anne.discard("2C")
        expect(anne.find("#status")).to_contain_text("No connection")
    finally:
        server.start()
    anne.expect_cards("#hand", "5H QC")
    anne.wait_for_turn()
    expect(anne.find("#status")).to_be_empty()
    mine = [event["type"] for event in anne.api("GET", "events/")["results"] if event["seat"] == 0]
    assert mine[-3:] == ["draw_discard", "meld", "discard"]
    assert mine.count("meld") == mine.count("discard") == 1


def test_the_others_moves_wait_their_turn_on_the_screen(new_phone):
    phone = new_phone()
    phone.context.add_init_script("localStorage.setItem('rami.game.pace', '600000')")
    anne = against_a_bot(phone, "8S 2C")
    anne.draw()
    anne.discard("2C")
    expect(anne.find("[data-key=skip]")).to_be_visible()
    anne.api("GET", f"?after={anne.game['version'] + 2}&wait=30")
    expect(anne.find("#last-move")).to_contain_text("Anne discards")
    assert anne.cards("#pile") == ["QC", "2C"]
    anne.command("skip")
    anne.wait_for_turn()
    assert anne.cards("#pile") == anne.api("GET")["discard_pile"]
