"""Opening matches and games, and reading a game's log for turns that were lost or played twice."""

from tests.faults.sizes import eventually

ENDLESS = {"target": 10_000}
TABLE = {"players": ["Anne", "Bruno"], "rules": ENDLESS}
ROUND = {"entries": [{"player": "Anne", "score": 40}, {"player": "Bruno", "score": -5}]}
DRAW = {"actions": [{"type": "draw_stock"}]}


def open_match(server, token):
    return f"matches/{server.api('POST', 'matches/', TABLE, token=token)['id']}/"


def open_game(server, token, bots=("easy",), **setup):
    return f"games/{server.api('POST', 'games/', {'bots': bots, 'rules': ENDLESS, **setup}, token=token)['id']}/"


def events_of(server, token, game):
    events, page = [], f"{game}events/"
    while page:
        found = server.api("GET", page, token=token)
        events, page = events + found["results"], found["next"]
    return events


def assert_each_turn_once(server, token, game):
    """The log has no gap, and the seats take turns, each with one draw and at most one time-out."""
    events = events_of(server, token, game)
    seats = len(server.api("GET", game, token=token)["seats"])
    assert [event["number"] for event in events] == list(range(1, len(events) + 1))
    turn = drawn = timed_out = None
    for event in events:
        if event["type"] in ("deal", "discard"):
            assert event["type"] == "deal" or (event["seat"], drawn) == (turn, True), event
            turn, drawn, timed_out = (event["seat"] + 1) % seats, False, False
        elif event["type"] in ("draw_stock", "draw_discard"):
            assert (event["seat"], drawn) == (turn, False), event
            drawn = True
        elif event["type"] == "timeout":
            assert (event["seat"], timed_out) == (turn, False), event
            timed_out = True
    return events


class BotGames:
    """Keeps a game going that only the server plays: two bots, and the clock for a person who never moves."""

    def __init__(self, server, token):
        self.server, self.token, self.games = server, token, []
        self._open()

    def _open(self):
        self.games.append(open_game(self.server, self.token, ["easy", "easy"], turn_seconds=1))

    def _view(self):
        return self.server.api("GET", self.games[-1], token=self.token)

    def assert_playing_on(self):
        before = self._view()
        if before["paused"]:
            before = self.server.api("POST", f"{self.games[-1]}resume/", token=self.token)
        if before["status"] == "finished":
            self._open()
        else:
            eventually(lambda: self._view()["last_event"] > before["last_event"], "the bots play on")

    def check(self):
        """Returns how many turns they played."""
        logs = [assert_each_turn_once(self.server, self.token, game) for game in self.games]
        return sum(event["type"] == "discard" for log in logs for event in log)
