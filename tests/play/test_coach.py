"""Hints and reviews over the API."""

from scoring.play.bot_process import NoAnswer
from scoring.play.services import autoplay, reviews
from tests.client import ok, refused
from tests.play.helpers import (
    DRAW,
    POSITION,
    act,
    at,
    create,
    discard,
    join,
    let_bots_play,
    start,
    stored,
    time_out,
    view,
    watcher,
)

# The round ends with seat 0's turn, which empties the stock.
LAST_TURN = {"hands": ["KS KH KD 7C", "4S 9D"], "discard_pile": "QH", "stock": "2D"}


def hint(client, game, **headers):
    return client.get(at(game, "hint/"), **headers)


def review(client, game, number=1, **headers):
    return client.get(at(game, f"rounds/{number}/review/"), **headers)


def test_a_hint_plays_nothing_is_the_same_again_and_can_be_posted(owner):
    game = ok(act(owner, start(owner, bots=["easy"]), DRAW))
    before, given = stored(), ok(hint(owner, game))
    assert (ok(hint(owner, game)), stored(), given["version"], game["hints"]) == (given, before, game["version"], True)
    assert given["reason"] == {
        "code": "meld",
        "detail": "Meld 7♠ 7♥ 7♦: that scores 21 points, and those cards can no longer count against you.",
        "meta": {"cards": ["7S", "7H", "7D"], "points": 21, "goes_out": False},
    }
    assert ok(hint(owner, game, HTTP_ACCEPT_LANGUAGE="fr"))["reason"]["detail"].startswith("Étalez 7♠ 7♥ 7♦")
    assert ok(act(owner, game, *given["actions"], version=given["version"]))["turn"] == 1
    refused(hint(owner, game), 409, "not_your_turn")


def test_between_people_hints_are_off_unless_the_table_was_opened_with_them(owner, rival, game):
    assert not game["hints"]
    refused(hint(owner, game), 409, "hints_off")
    allowed = create(owner, humans=2, hints=True)
    refused(hint(owner, allowed), 409, "game_not_playing")
    assert ok(join(rival, allowed))["hints"]
    ok(hint(owner, allowed))
    ok(hint(watcher(owner, allowed), allowed), 403)
    ok(owner.post(at(allowed, "resign/")))
    assert ok(rival.post(at(allowed, "rematch/")), 201)["hints"]


def test_hidden_cards_change_no_hint(owner):
    other = {**POSITION, "hands": [POSITION["hands"][0], "JK AS"], "stock": "2D KD KS KH 8S"}
    one, two = (ok(act(owner, start(owner, bots=["hard"], position=each), DRAW)) for each in (POSITION, other))
    assert ok(hint(owner, one)) == ok(hint(owner, two))


def fail(*_args):
    raise NoAnswer("TimeoutError")


def test_a_hint_that_cannot_be_worked_out_is_worth_asking_for_again(owner, monkeypatch):
    monkeypatch.setattr(autoplay.bot_process, "run", fail)
    refused(hint(owner, start(owner, bots=["easy"])), 503, "busy")


def blundered(owner, rival):
    game = start(owner, rival, position=LAST_TURN)
    ok(act(owner, game, DRAW))
    return ok(act(owner, game, discard("7C")))


def test_a_review_is_worked_out_once_and_points_at_the_replay(owner, rival):
    game = blundered(owner, rival)
    for _twice in range(2):
        pending = review(owner, game)
        assert (pending.status_code, pending["Retry-After"]) == (202, "1")
    assert (reviews.work_out_due(), reviews.work_out_due()) == (1, 0)
    draw, ending = ok(review(owner, game))["decisions"]
    assert draw == {
        "step": 1,
        "played": [DRAW],
        "better": None,
        "cost": 0,
        "reason": {"code": "no_remark", "detail": "Nothing was clearly better.", "meta": {}},
    }
    assert (ending["played"], ending["cost"], ending["reason"]["code"]) == ([discard("7C")], 60, "kept_cards")
    assert ok(owner.get(at(game, "rounds/1/")))["steps"][ending["step"]]["events"][0]["card"] == "7C"
    french = ok(review(owner, game, HTTP_ACCEPT_LANGUAGE="fr"))["decisions"]
    assert [each["reason"]["detail"][:12] for each in french] == ["Rien n’était", "Vous pouviez"]
    assert reviews.work_out_due() == 0


def test_each_seat_has_its_own_review_and_only_of_a_finished_round(owner, rival, member):
    game = blundered(owner, rival)
    for number in (0, 2):
        ok(review(owner, game, number), 404)
    for client in (member, watcher(owner, game)):
        ok(review(client, game), 403)
    ok(review(rival, game), 202)
    reviews.work_out_due()
    assert (ok(review(rival, game)), review(owner, game).status_code) == ({"decisions": []}, 202)


def test_a_turn_that_the_clock_played_is_not_reviewed(owner, rival):
    game = start(owner, rival, position=LAST_TURN, turn_seconds=60)
    time_out(game)
    ok(review(owner, game), 202)
    reviews.work_out_due()
    assert ok(review(owner, game)) == {"decisions": []}


def test_an_account_has_one_review_waiting_at_a_time(owner, rival):
    games = [blundered(owner, rival) for _game in range(2)]
    for waiting in (2, 1):
        assert [review(owner, game).status_code for game in games].count(202) == waiting
        assert reviews.work_out_due() == 1
    assert [review(owner, game).status_code for game in games] == [200, 200]


def test_a_review_that_fails_says_so_holds_up_no_other_and_can_be_asked_for_again(owner, rival, monkeypatch, caplog):
    broken, sound = blundered(owner, rival), blundered(owner, rival)
    ok(review(owner, broken), 202)
    with monkeypatch.context() as patch:
        patch.setattr(reviews.review_process, "run", fail)
        reviews.work_out_due()
    ok(review(owner, sound), 202)
    assert (reviews.work_out_due(), broken["id"] in caplog.text) == (1, True)
    ok(review(owner, sound))
    refused(review(owner, broken), 503, "busy")
    ok(review(owner, broken), 202)
    reviews.work_out_due()
    ok(review(owner, broken))


def test_a_bot_plays_while_a_review_is_being_worked_out(owner):
    game = start(owner, bots=["easy"])
    ok(act(owner, game, DRAW))
    ok(act(owner, game, discard("KC")))
    with reviews.review_process._lock:
        let_bots_play()
    assert view(owner, game)["turn"] == 0
