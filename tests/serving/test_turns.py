"""Waiting for one's turn, and for a review, on a real server."""

import time
from concurrent.futures import ThreadPoolExecutor

from rami.live.views import LONGEST_WAIT
from tests.server import PATIENCE

POSITION = {"hands": ["KS KH KD 7C", "4S 9D"], "discard_pile": "QH", "stock": "2D 3D"}


def test_one_wait_ends_with_the_turn_and_a_review_comes_by_itself(server):
    anne, bruno = server.guest(), server.guest()
    game = server.api("POST", "games/", {"humans": 2, "position": POSITION}, token=anne)
    server.api("POST", "games/join/", {"code": game["join_code"]}, token=bruno)
    path, seen = f"games/{game['id']}/", server.api("GET", "turns/", token=bruno)

    def play_a_turn(token, card):
        for action in ({"type": "draw_stock"}, {"type": "discard", "card": card}):
            server.api("POST", f"{path}actions/", {"actions": [action]}, token=token)

    began = time.monotonic()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(server.request, "GET", f"turns/?after={seen['version']}&wait=30", token=bruno)
        for _request in range(20):
            server.api("GET", path, token=anne)
        assert not waiting.done()
        play_a_turn(anne, "7C")
        reply = waiting.result()
    assert time.monotonic() - began < LONGEST_WAIT
    assert (seen["games"], [each["id"] for each in reply.json()["games"]]) == ([], [game["id"]])
    assert not [name for name in reply.headers if name.lower().startswith("rami-")]

    play_a_turn(bruno, "4S")
    while (reply := server.request("GET", f"{path}rounds/1/review/", token=anne)).status == 202:
        assert time.monotonic() - began < PATIENCE
        time.sleep(0.1)
    assert reply.json()["decisions"][1]["reason"]["code"] == "kept_cards"
