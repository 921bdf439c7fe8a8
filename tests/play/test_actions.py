import pytest

from tests.client import ok, refused
from tests.play.helpers import (
    DRAW,
    ONE_TURN,
    POSITION,
    act,
    at,
    discard,
    lay_off,
    meld,
    start,
    stored,
    take,
    view,
)


def test_several_actions_make_one_version(owner, game):
    after = ok(act(owner, game, take(), meld("7D 7S 7H"), discard("KC")))
    assert (after["version"], after["turn"], after["you"]["hand"]) == (game["version"] + 1, 1, ["QH"])
    assert (after["seats"][0]["known"], after["seats"][0]["melded_points"]) == (["QH"], 21)


def test_all_apply_or_none(owner, game):
    before = stored()
    error = refused(act(owner, game, take(), meld("7S 7H 7D"), discard("AS")), 400, "card_not_held")
    assert (error["attr"], error["meta"]["card"]) == ("actions.2", "AS")
    assert stored() == before


def test_a_dry_run_only_checks(owner, game):
    before = stored()
    assert ok(act(owner, game, DRAW, dry_run=True), 204) is None
    refused(act(owner, game, discard("KC"), dry_run=True), 400, "wrong_phase")
    assert stored() == before


def test_every_listed_action_can_be_posted(owner, rival):
    game = start(owner, rival, position={**POSITION, "hands": ["AH KH JK 5C AS", "4S"]})
    for shown in (lambda: game, lambda: ok(act(owner, game, DRAW))):
        legal = shown()["legal_actions"]
        assert len(legal) > 2
        for action in legal:
            ok(act(owner, game, action, dry_run=True), 204)
    assert view(rival, game)["legal_actions"] == []


def test_a_retry_is_recognised_however_far_play_has_moved(owner, rival):
    game = start(owner, rival, position=ONE_TURN)
    turn = [take(), meld("7S 7H 7D"), lay_off(0, "5C"), discard("QH")]
    assert ok(act(owner, game, *turn, version=game["version"]))["round"] == 2
    ok(act(rival, game, DRAW))
    ok(rival.post(at(game, "resign/")))
    before = stored()
    assert ok(act(owner, game, *turn, version=game["version"])) == view(owner, game)
    assert stored() == before


def test_any_other_use_of_an_old_or_future_version_is_stale(owner, rival, game):
    old = game["version"]
    ok(act(owner, game, DRAW, version=old))
    for client, action, version in ((owner, take(), old), (rival, DRAW, old), (owner, discard("KC"), 2**70)):
        assert refused(act(client, game, action, version=version), 409, "stale_version")["meta"]["version"] == old + 1


def test_a_request_holds_a_limited_number_of_actions(owner, game):
    refused(act(owner, game), 400, "empty")
    refused(act(owner, game, *[DRAW] * 40), 400, "action_after_reveal")
    refused(act(owner, game, *[DRAW] * 41), 400, "max_length")


def test_one_answer_for_any_card_not_held(owner, game):
    ok(act(owner, game, DRAW))
    # In the other hand, the stock, the pile, a meld, and out of play.
    for action in (discard, lambda card: meld(f"7S 7H {card}"), lambda card: lay_off(0, card)):
        answers = {act(owner, game, action(card)).text.replace(card, "?") for card in ("4S", "9C", "8H", "2C", "AD")}
        assert len(answers) == 1
        assert "card_not_held" in answers.pop()


RICH = {
    "hands": ["7S 7H 7D 8S 9S JS KC AC QD KD AD 2D 3D JK JK", "4S 9D"],
    "melds": [{"seat": 1, "cards": "2C 3C 4C"}, {"seat": 1, "cards": "5S 5H 5D 5C"}],
    "discard_pile": "8H QH",
    "stock": "6D 9C",
}
LONG_RUN = {**RICH, "hands": ["AH 4D", "4S"], "discard_pile": "8C"}
LONG_RUN["melds"] = [{"seat": 1, "cards": "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"}]
THREE_SEVENS = {**POSITION, "hands": ["7S 7H 7D", "4S"]}
LAST_CARD = {**POSITION, "stock": "2D"}
IDLE = [(0, [take(), discard("QH")]), (1, [take(), discard("QH")])] * 3
EMPTIED = [(0, [DRAW]), (0, [discard("KC")])]


def refusal(code, *actions, position=RICH, before=(), seat=0, **rules):
    return pytest.param(code, actions, position, before, seat, rules, id=code)


@pytest.mark.parametrize(
    ("code", "actions", "position", "before", "seat", "rules"),
    [
        refusal("not_your_turn", DRAW, seat=1),
        refusal("wrong_phase", discard("KC")),
        refusal("wrong_phase", take(), DRAW),
        refusal("action_after_reveal", DRAW, discard("KC")),
        refusal("action_after_reveal", take(), discard("KC"), DRAW),
        refusal("unknown_card", take(), discard("ZZ")),
        refusal("unknown_card", take(), discard("7S 7H")),
        refusal("card_not_held", take(), discard("7")),
        refusal("invalid_meld", take(), meld("")),
        refusal("invalid_meld", take(), meld("7S 7H")),
        refusal("invalid_meld", take(), meld("7S 8S JS")),
        refusal("invalid_meld", take(), meld("7H 8S 9S")),
        refusal("invalid_meld", take(), meld("KD AD 2D")),
        refusal("invalid_meld", take(), meld("7S 7H 7D JK JK")),
        refusal("invalid_meld", take(), meld("QD KD AD=low")),
        refusal("joker_unnamed", take(), meld("8S 9S JK")),
        refusal("joker_unnamed", take(), meld("AD JK JK")),
        refusal("joker_unnamed", take(), lay_off(0, "JK")),
        refusal("ace_ambiguous", take(), lay_off(0, "AH"), position=LONG_RUN),
        refusal("invalid_lay_off", take(), lay_off(0, "KC")),
        refusal("invalid_lay_off", take(), lay_off(1, "JK")),
        refusal("invalid_lay_off", take(), lay_off(0, "")),
        refusal("no_such_meld", take(), lay_off(-1, "AC")),
        refusal("no_such_discard", take(3)),
        refusal("must_play_taken_card", take(2)),
        refusal("must_play_taken_card", take(2, meld("7S 7H 7D"))),
        refusal("must_play_taken_card", take(), must_use_top_discard=True),
        refusal("must_play_taken_card", take(), before=IDLE),
        refusal("no_throw_back", take(), discard("QH"), no_throw_back=True),
        refusal("turn_cannot_end", take(), meld("7S 7H 7D"), position=THREE_SEVENS, no_throw_back=True),
        refusal(
            "turn_cannot_end",
            take(1, meld("7S 7H 7D 7C")),
            position={**THREE_SEVENS, "discard_pile": "7C"},
            must_discard_to_go_out=True,
        ),
        refusal("pass_not_allowed", {"type": "pass"}),
        refusal("stock_empty", DRAW, position=LAST_CARD, before=EMPTIED, seat=1, empty_stock="continue"),
    ],
)
def test_a_refusal_is_worded_in_both_languages(owner, rival, code, actions, position, before, seat, rules):
    players = owner, rival
    game = start(owner, rival, position=position, rules=rules)
    for number, played in before:
        ok(act(players[number], game, *played))
    english, french = (
        refused(
            players[seat].post(at(game, "actions/"), {"actions": actions}, HTTP_ACCEPT_LANGUAGE=language),
            409 if code == "not_your_turn" else 400,
            code,
        )
        for language in ("en", "fr")
    )
    assert english["detail"] != french["detail"]
    assert english["meta"] == french["meta"]
    assert "%(" not in english["detail"] + french["detail"]


def test_cards_may_be_written_in_french(owner, game):
    assert ok(act(owner, game, take(), discard("R♣"), notation="fr"))["discard_pile"] == ["8H", "KC"]
