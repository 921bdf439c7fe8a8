"""A game's record: every round that is over, with all that it takes to replay it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from rami.engine import dealing, deck, result, turn, writing
from rami.engine.action_json import MalformedAction
from rami.engine.state import Round
from rami.rules import Refusal, Rules

# The newest. A record is written in the oldest that can hold its rules: see `Rules.file_format`.
FORMAT = 2

# A type, a list of one shape, or an object with at least these fields.
Shape = type | list["Shape"] | dict[str, "Shape"]

_RECORD: Shape = {"rules": dict, "practice": bool, "players": [str], "rounds": list}
_ROUND: Shape = {
    "number": int,
    "dealer": int,
    "secret": str,
    "shuffle_commitment": str,
    "deal": {"hands": [[str]], "melds": [{"seat": int, "cards": [str]}], "discard_pile": [str], "stock": [str]},
    "actions": list,
    "ended": str,
    "scores": [int],
}


class Replayed(NamedTuple):
    """A round that passed every check. A forged record can have a `commitment` too: compare it with the deal's."""

    number: int
    commitment: str
    shuffled: bool
    scores: list[int]


def replay(record: Any) -> Iterator[Replayed]:
    """Check parsed JSON, one round at a time.

    The first fault is a `Refusal`. Its facts `round` and `action`, where they apply, count from 1.
    """
    rules = _read_header(record)
    players = len(record["players"])
    dealer = None
    for number, written in enumerate(record["rounds"], 1):
        shuffled = number > 1 or not record["practice"]
        try:
            _check_shape(written, _ROUND, "rounds")
            _check_order(written, number, dealer, players)
            scores = _play(_deal(written, rules, players, shuffled), written)
        except Refusal as refusal:
            raise refusal.at(round=number) from None
        dealer = (written["dealer"] + 1) % players
        yield Replayed(number, written["shuffle_commitment"], shuffled, scores)


def _read_header(record: Any) -> Rules:
    if not isinstance(record, dict) or "format" not in record:
        raise Refusal("not_a_record")
    if type(record["format"]) is not int or record["format"] < 1:
        raise Refusal("malformed", field="format")
    if record["format"] > FORMAT:
        raise Refusal("newer_format", format=record["format"], known=FORMAT)
    _check_shape(record, _RECORD, "")
    try:
        rules = Rules().changed(record["rules"])
        dealing.check_deal_fits(rules, len(record["players"]))
    except Refusal as refusal:
        raise Refusal("impossible_game", rule=refusal.code) from None
    return rules


def _check_shape(value: Any, shape: Shape, field: str) -> None:
    # By exact type, or `true` would pass for 1.
    expected: Any = shape if isinstance(shape, type) else type(shape)
    if type(value) is not expected:
        raise Refusal("malformed", field=field)
    if isinstance(shape, list):
        for item in value:
            _check_shape(item, shape[0], field)
    elif isinstance(shape, dict):
        for name, inner in shape.items():
            _check_shape(value.get(name), inner, name)


def _check_order(written: writing.Json, number: int, dealer: int | None, players: int) -> None:
    if written["number"] != number:
        raise Refusal("out_of_order", found=written["number"])
    if written["dealer"] not in (range(players) if dealer is None else [dealer]):
        raise Refusal("wrong_dealer", found=written["dealer"])


def _deal(written: writing.Json, rules: Rules, players: int, shuffled: bool) -> Round:
    secret, shown = written["secret"], written["deal"]
    if not re.fullmatch("[0-9a-f]{64}", secret):
        raise Refusal("malformed", field="secret")
    if deck.commitment(secret) != written["shuffle_commitment"]:
        raise Refusal("wrong_commitment")
    if shuffled:
        round_ = dealing.deal(rules, players, written["dealer"], secret)
        if any(shown[part] != cards for part, cards in writing.write_position(round_).items()):
            raise Refusal("wrong_deal")
        return round_
    if len(shown["hands"]) != players:
        raise Refusal("malformed", field="hands")
    try:
        round_ = dealing.set_up(rules, writing.read_position(shown), secret)
    except Refusal as refusal:
        raise Refusal("impossible_position", rule=refusal.code) from None
    if round_.dealer != written["dealer"]:
        raise Refusal("wrong_dealer", found=written["dealer"])
    return round_


def _play(round_: Round, written: writing.Json) -> list[int]:
    for number, action in enumerate(written["actions"], 1):
        try:
            round_ = _step(round_, action)
        except Refusal as refusal:
            raise refusal.at(action=number) from None
    if not round_.ended:
        raise Refusal("unfinished")
    if round_.ended != written["ended"]:
        raise Refusal("wrong_ending", expected=round_.ended.value)
    scores = [each.score for each in result.scores(round_)]
    if scores != written["scores"]:
        raise Refusal("wrong_scores", expected=scores)
    return scores


def _step(round_: Round, action: Any) -> Round:
    _check_shape(action, {"seat": int}, "actions")
    try:
        return turn.step(round_, action["seat"], writing.read_action(action))
    except MalformedAction as malformed:
        raise Refusal("malformed", field=malformed.field) from None
    except Refusal as refusal:
        raise Refusal("illegal_action", rule=refusal.code) from None
