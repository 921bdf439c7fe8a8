"""A score-keeper who saves rounds on a real server."""

from benchmarks.client import Client

ENTRIES = [
    {"player": "Anne", "melded": "7H 8H 9H; 5C", "hand": "KS 4D"},
    {"player": "Bruno", "melded": "QS QH QD", "hand": ""},
    {"player": "Chloé", "melded": "", "hand": "2C 9S"},
    {"player": "David", "melded": "2D 3D AD", "hand": "6S"},
]
ROUNDS_A_MATCH = 10


class Keeper(Client):
    match, saved = "", 0

    def new_match(self, rounds: int = 0) -> str:
        """The path of a four-player match with that many rounds, and a target too far to end it."""
        body = {"players": [entry["player"] for entry in ENTRIES], "rules": {"target": 10_000}}
        match = f"matches/{self.post('matches/', body)['id']}/"
        for _round in range(rounds):
            self.save_in(match)
        return match

    def save_in(self, match: str) -> float:
        """A round from cards. Returns how many seconds it took."""
        self.post(f"{match}rounds/", {"entries": ENTRIES})
        return self.seconds

    def save(self) -> float:
        """The next round of an endless evening."""
        if self.saved % ROUNDS_A_MATCH == 0:
            self.match = self.new_match()
        self.saved += 1
        return self.save_in(self.match)
