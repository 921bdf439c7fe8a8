from datetime import timedelta
from hashlib import sha256
from itertools import count
from types import SimpleNamespace

from django.apps import apps

from accounts.services import users
from scoring.play.models import Game
from scoring.play.services import autoplay, rounds
from tests.client import Client, ok

POSITION = {
    "hands": ["7S 7H 7D KC", "4S 9D"],
    "melds": [{"seat": 1, "cards": "2C 3C 4C"}],
    "discard_pile": "8H QH",
    "stock": "2D 9C JC 5H 6D",
}
THREE_HANDS = {**POSITION, "hands": [*POSITION["hands"], "5S 10D"]}
ONE_TURN = {**POSITION, "hands": ["7S 7H 7D 5C", "4S 9D"]}
DRAW = {"type": "draw_stock"}
# Once seat 0 has discarded its 5C, the others can make this call.
CALLABLE = {**POSITION, "hands": ["7S 5C KC", "4S 9D", "6C", "10D JS"]}
CALL = {"type": "call_rummy", "count": 1, "play": {"type": "lay_off", "meld": 0, "cards": ["5C"]}}


def take(count=1, play=None):
    return {"type": "draw_discard", "count": count, "play": play}


def meld(cards):
    return {"type": "meld", "cards": cards.split()}


def lay_off(number, cards):
    return {"type": "lay_off", "meld": number, "cards": cards.split()}


def discard(card):
    return {"type": "discard", "card": card}


def guest(name=""):
    return Client(users.create_guest(name))


def at(game, tail=""):
    return f"games/{game['id']}/{tail}"


def create(client, **fields):
    return ok(client.post("games/", fields), 201)


def join(client, game):
    return client.post("games/join/", {"code": game["join_code"]})


def start(first, *others, **fields):
    """A game from POSITION with these people seated, as the first of them sees it."""
    game = create(first, **{"humans": 1 + len(others), "position": POSITION, **fields})
    for other in others:
        ok(join(other, game))
    return view(first, game)


def view(client, game):
    return ok(client.get(at(game)))


def sheet(client, game):
    return ok(client.get(f"matches/{game['match']}/"))


def act(client, game, *actions, **fields):
    return client.post(at(game, "actions/"), {"actions": actions, **fields})


def events(client, game, after=0):
    return ok(client.get(at(game, f"events/?after={after}")))["results"]


def story(client, game):
    """Who did what since this view of the game."""
    return [(event["seat"], event["type"]) for event in events(client, game, game["last_event"])]


def watcher(client, game):
    link = ok(client.post(f"matches/{game['match']}/links/", {"kind": "watch"}), 201)
    return Client(HTTP_AUTHORIZATION=f"Link {link['secret']}")


def go_out(client, game):
    """Seat 0 ends the round of ONE_TURN with 26 points, and seat 1 has 9 - 13."""
    return ok(act(client, game, take(), meld("7S 7H 7D"), lay_off(0, "5C"), discard("QH")))


def fix_the_deals(monkeypatch):
    numbers = count()
    fixed = SimpleNamespace(token_hex=lambda _: sha256(b"%d" % next(numbers)).hexdigest())
    monkeypatch.setattr(rounds, "secrets", fixed)


def let_bots_play():
    for _ in range(2_000):
        if not autoplay.play_due_turns():
            return
    raise AssertionError("The bots never stop.")


def let_pass(game, **time):
    """As if this much time had gone by."""
    row = Game.objects.get(pk=game["id"])
    for field in ("turn_began_at", "deadline", "due_at"):
        if moment := getattr(row, field):
            setattr(row, field, moment - timedelta(**time))
    row.save()


def time_out(game, turns=1):
    """Let this many people's turns run out, and the bots play after each."""
    for _turn in range(turns):
        let_pass(game, hours=1)
        let_bots_play()


def stored():
    models = [model for app in ("scoring", "play") for model in apps.get_app_config(app).get_models()]
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}
