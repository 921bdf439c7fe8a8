import re

from scoring.play.models import Deal
from tests.client import ok
from tests.play.helpers import DRAW, POSITION, act, at, discard, lay_off, start, take, watcher

# Seat 0 and the watchers cannot tell these apart, even after each seat has drawn a card.
ONE = {**POSITION, "hands": ["7S 7H 7D KC", "4S 9D 6C"], "stock": "2D 9C JC 5H 6D"}
OTHER = {**POSITION, "hands": ["7S 7H 7D KC", "JC JK 6C"], "stock": "2D 5C 4S AH 9D"}
ARBITRARY = r"[0-9a-f]{64}|[0-9a-f]{8}-[0-9a-f-]{27}|\d{4}-\d\d-\d\dT[^\"]+"


def all_that_is_shown(owner, rival, position):
    game = start(owner, rival, position=position)
    link = watcher(owner, game)
    replies = []
    for client, action in ((owner, DRAW), (owner, discard("KC")), (rival, DRAW), (rival, discard("6C"))):
        for tried in ([DRAW], [DRAW, discard("2D")], [take(), discard("4S")], [lay_off(0, "5C")], [discard("JK")]):
            replies.append(act(owner, game, *tried, dry_run=True))
        reply = act(client, game, action)
        ok(reply)
        replies += [reply] if client is owner else []
        for path in (at(game), at(game, "events/"), at(game, "record/"), f"matches/{game['match']}/"):
            replies += [owner.get(path), link.get(path)]
    secret = Deal.objects.get(game=game["id"]).secret
    assert not any(secret in reply.text for reply in replies)
    return [(reply.status_code, re.sub(ARBITRARY, "", reply.text)) for reply in replies]


def test_hidden_cards_change_nothing_that_is_shown(owner, rival):
    assert all_that_is_shown(owner, rival, ONE) == all_that_is_shown(owner, rival, OTHER)
