"""Replaying a record, and `rami verify`. No test here may touch the database."""

import copy
import io
import json

import pytest
from django.core.management import CommandError, call_command

from rami import engine
from rami.bots import easy
from rami.engine import deck, record, writing
from rami.rules import PRESETS, Refusal, Rules, read_cards


def played(round_, number):
    written = {
        "number": number,
        "dealer": round_.dealer,
        "secret": round_.secret,
        "shuffle_commitment": deck.commitment(round_.secret),
        "deal": writing.write_position(round_),
        "actions": [],
    }
    while not round_.ended:
        action = easy.choose(round_.view(round_.turn))
        written["actions"].append({"seat": round_.turn, **writing.write_action(action)})
        round_ = engine.step(round_, round_.turn, action)
    return written | {"ended": round_.ended.value, "scores": [each.score for each in engine.scores(round_)]}


def game(rules, players=3):
    return {
        "format": record.FORMAT,
        "rules": rules.options(),
        "practice": False,
        "players": ["Chloé"] * players,
        "rounds": [played(engine.deal(rules, players, (n - 2) % players, f"{n:064x}"), n) for n in (1, 2, 3)],
    }


def practice():
    hands = [read_cards("7H 8H 9H"), read_cards("2C KD"), read_cards("5D")]
    position = engine.Position(hands, read_cards("QS"), read_cards("4D 9C"), [(1, read_cards("4S JK=5S 6S"))])
    first = played(engine.set_up(Rules(), position, "a" * 64), 1)
    return GAME | {"practice": True, "rounds": [first, *GAME["rounds"][1:]]}


GAME = game(Rules())
PRACTICE = practice()


def changed(original, path, change):
    """A copy in which the value at a dotted path is replaced, or passed through a function."""
    inside = whole = copy.deepcopy(original)
    *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in parents:
        inside = inside[step]
    inside[last] = change(inside[last]) if callable(change) else change
    return whole


@pytest.fixture
def verify(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def run(content):
        file, out = tmp_path / "record.json", io.StringIO()
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        call_command("verify", str(file), stdout=out)
        return out.getvalue().splitlines()

    return run


@pytest.mark.parametrize("players", [2, 5, 8])
@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(empty_stock="reshuffle", unnamed_jokers=True)])
def test_an_honest_record_replays(rules, players):
    honest = game(rules, players)
    assert list(record.replay(honest)) == [
        (each["number"], each["shuffle_commitment"], True, each["scores"]) for each in honest["rounds"]
    ]


def test_each_round_is_printed_with_its_commitment(verify):
    *lines, verdict = verify(GAME)
    assert lines == [
        "Round {number}: commitment {shuffle_commitment}, scores {scores}".format(**each) for each in GAME["rounds"]
    ]
    assert verdict.startswith("3 rounds verified.")


def test_only_the_first_deal_of_a_practice_game_is_not_shuffled(verify):
    assert ["not shuffled" in line for line in verify(PRACTICE)] == [True, False, False, False]


def test_a_record_with_no_round_is_not_called_verified(verify):
    assert verify(GAME | {"rounds": []}) == ["No round is over yet, so there is nothing to check."]


def other_secret(written):
    return written | {"secret": "b" * 64, "shuffle_commitment": deck.commitment("b" * 64)}


def backwards(items):
    return items[::-1]


@pytest.mark.parametrize(
    ("original", "path", "change", "message"),
    [
        (GAME, "format", 3, "^This record has format 3"),
        (GAME, "format", True, "^The field “format”"),
        (GAME, "rules.target", 1, r"^No game .*\(invalid_option\)"),
        (GAME, "rules.jokers_per_deck", 0, "^Round 1: The cards dealt"),
        (GAME, "rules.going_out_bonus", 25, r"^Round \d: The scores are wrong"),
        (GAME, "players", ["Anne"], r"^No game .*\(too_few_players\)"),
        (GAME, "rounds", lambda rounds: rounds[1:], "^Round 1: It is numbered 2"),
        (GAME, "rounds", lambda rounds: rounds[:1] * 2, "^Round 2: It is numbered 1"),
        (GAME, "rounds.0.dealer", 5, "^Round 1: It was not for seat 5"),
        (GAME, "rounds.1.dealer", 2, "^Round 2: It was not for seat 2"),
        (GAME, "rounds.1.secret", "b" * 64, "^Round 2: The secret does not match"),
        (GAME, "rounds.1.secret", "guessable", "^Round 2: The field “secret”"),
        (GAME, "rounds.1.shuffle_commitment", "b" * 64, "^Round 2: The secret does not match"),
        (GAME, "rounds.1", other_secret, "^Round 2: The cards dealt"),
        (GAME, "rounds.1.deal.hands", backwards, "^Round 2: The cards dealt"),
        (GAME, "rounds.1.deal.stock", backwards, "^Round 2: The cards dealt"),
        (GAME, "rounds.1.actions.0.seat", 0, r"^Round 2, action 1: .*\(not_your_turn\)"),
        (GAME, "rounds.1.actions.0.type", "pass", r"^Round 2, action 1: .*\(pass_not_allowed\)"),
        (GAME, "rounds.1.actions.0.type", "peek", "^Round 2, action 1: The field “type”"),
        (GAME, "rounds.1.actions", lambda done: done[1:], r"^Round 2, action 1: .*\(wrong_phase\)"),
        (GAME, "rounds.1.actions", lambda done: done[:-1], "^Round 2: The actions stop"),
        (GAME, "rounds.1.actions", lambda done: done * 2, r"^Round 2, action \d+: .*\(game_not_playing\)"),
        (GAME, "rounds.1.ended", "resigned", "^Round 2: The ending is wrong"),
        (GAME, "rounds.2.scores.0", lambda score: score + 5, "^Round 3: The scores are wrong"),
        (PRACTICE, "practice", False, "^Round 1: The cards dealt"),
        (PRACTICE, "rounds.0.dealer", 0, "^Round 1: It was not for seat 0"),
        (PRACTICE, "rounds.0.deal.hands", lambda hands: hands[:2], "^Round 1: The field “hands”"),
        (PRACTICE, "rounds.0.deal.stock.1", "7H", r"^Round 1: .*\(too_many_copies\)"),
        (PRACTICE, "rounds.0.actions.1.cards.0", "10H", r"^Round 1, action 2: .*\(card_not_held\)"),
        (PRACTICE, "rounds.1.deal.stock", backwards, "^Round 2: The cards dealt"),
    ],
)
def test_tampering_is_named_in_one_line(verify, original, path, change, message):
    with pytest.raises(CommandError, match=message) as caught:
        verify(changed(original, path, change))
    assert "\n" not in str(caught.value)


def paths(value, prefix=""):
    """Every field, and the first few items of every list."""
    inside = value.items() if isinstance(value, dict) else enumerate(value[:3]) if isinstance(value, list) else ()
    for key, item in inside:
        yield f"{prefix}{key}"
        yield from paths(item, f"{prefix}{key}.")


@pytest.mark.parametrize("junk", [1.5, [None], {"type": []}])
def test_junk_anywhere_is_a_refusal(junk):
    short = PRACTICE | {"rounds": PRACTICE["rounds"][:2]}
    for path in paths(short):
        with pytest.raises(Refusal):
            list(record.replay(changed(short, path, junk)))


@pytest.mark.parametrize("content", [[], None, {}, {"type": "client_error", "errors": []}])
def test_other_json_is_not_a_record(verify, content):
    with pytest.raises(CommandError, match="not a game's record"):
        verify(content)


@pytest.mark.parametrize("content", [b"", b"<html>", b"\xff\xfe\x00", b"[" * 99_999, b'{"a":1,"a":2}'], ids=len)
def test_broken_json_is_refused(verify, content):
    with pytest.raises(CommandError, match="not valid JSON"):
        verify(content)


@pytest.mark.parametrize("name", ["absent.json", "."])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(CommandError, match=tmp_path.name):
        call_command("verify", str(tmp_path / name))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_saved_on_windows_reads_the_same(verify, encoding):
    pretty = json.dumps(GAME, indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert verify(pretty.encode(encoding)) == verify(GAME)


def test_it_reads_standard_input(verify, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(GAME).encode())))
    call_command("verify", "-")
    assert capsys.readouterr().out.splitlines() == verify(GAME)


def test_it_speaks_french(verify, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    with pytest.raises(CommandError, match=r"^Manche 2, action 1"):
        verify(changed(GAME, "rounds.1.actions.0.seat", 0))
