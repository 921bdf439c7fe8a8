"""One digital action between two people, in the 1st round of a game and in the 10th."""

from collections.abc import Iterator
from random import Random

from benchmarks import playing
from benchmarks.client import Client
from benchmarks.measuring import Measurement, compared, medians
from benchmarks.serving import serving

LATE_ROUND = 10
# The two rounds hold different cards, so equal costs give medians a few hundredths apart, either way.
NO_DEARER = 1.05


class Game:
    def __init__(self, players: list[Client], round_: int) -> None:
        """Played up to the start of that round."""
        self.players, self.rng = players, Random(0)
        code = players[0].post("games/", playing.NEW_GAME)["join_code"]
        self.view = players[1].post("games/join/", {"code": code}, 200)
        self.path = f"games/{self.view['id']}/"
        while self.view["round"] < round_:
            self.act()

    def act(self) -> float:
        player: Client = self.players[self.view["turn"]]
        if not self.view["legal_actions"]:
            self.view = player.get(self.path)
        self.view = player.post(f"{self.path}actions/", playing.move(self.view, self.rng), 200)
        return player.seconds


def timed_actions(players: list[Client], round_: int) -> Iterator[float]:
    """Seconds for each action in that round, game after game. A discard is left out: its reply has no legal list."""
    while True:
        game = Game(players, round_)
        while game.view["round"] == round_:
            seconds = game.act()
            if game.view["round"] == round_ and game.view["legal_actions"]:
                yield seconds


def measure(quick: bool) -> Iterator[Measurement]:
    with serving() as server:
        players = [Client(server.port, name) for name in ("Anne", "Bruno")]
        early, late = timed_actions(players, 1), timed_actions(players, LATE_ROUND)
        first, tenth, floor = medians(
            lambda: next(early), lambda: next(late), players[0].time_floor, times=15 if quick else 200
        )
    yield compared("An action in the 1st round", first, "floor", floor, at_most=2.3)
    yield compared("An action in the 10th round", tenth, "floor", floor, at_most=2.3)
    yield compared("The 10th round against the 1st", tenth, "1st round", first, at_most=NO_DEARER)
