"""Whatever is done to a club's history, its figures equal a fresh recount."""

import os
from random import Random

import pytest

from tests.client import ok
from tests.imports.transfer import upload
from tests.scoring.helpers import NAMES, at
from tests.stats import recount
from tests.stats.reading import pick

CARDS = [("AH 2H 3H", ""), ("7S 8S 9S", "KD 4"), ("", "QC")]


class Walk:
    """Each step is a request. Some are refused, which must change no figure either."""

    def __init__(self, client, rng):
        self.client, self.rng = client, rng
        self.clubs = [str(client.user.default_club_id), ok(client.post("clubs/", {"name": "Work"}), 201)["id"]]
        self.matches, self.deleted = {}, []

    def day(self):
        return f"2024-03-{self.rng.randint(13, 19)}"

    def pick(self):
        """Mostly a finished match, since those are what the stored ratings rest on."""
        matches = list(self.matches.values())
        return self.rng.choices(matches, [3 if match["ended"] else 1 for match in matches])[0]

    def entries(self, seats):
        cards = self.rng.sample(CARDS, 3)
        forms = [{"melded": melded, "hand": hand} for melded, hand in cards] + [{"sat_out": True}]
        forms += [{"score": self.rng.choice([-40, 0, 100, 260, 520])} for _ in range(6)]
        chosen = self.rng.sample(forms, len(seats))
        return {"entries": [{"player": seat["player"], **form} for seat, form in zip(seats, chosen, strict=True)]}

    def begin(self):
        body = {"players": self.rng.sample(NAMES[:7], 3), "played_at": self.day(), "club": self.clubs[0]}
        match = ok(self.client.post("matches/", body), 201)
        return self.client.post(at(match, "rounds/"), self.entries(match["seats"]))

    def playing(self):
        return self.rng.choice([match for match in self.matches.values() if not match["ended"]] or [self.pick()])

    def add_round(self):
        match = self.playing()
        return self.client.post(at(match, "rounds/"), self.entries(match["seats"]))

    def join(self):
        return self.client.post(at(self.playing(), "seats/"), {"player": NAMES[7], "starting_score": 150})

    def finish(self):
        return self.client.post(at(self.playing(), "finish/"))

    def reopen(self):
        return self.client.post(at(self.pick(), "reopen/"))

    def correct(self):
        match = self.pick()
        return self.client.put(at(match, "rounds/1/"), self.entries(match["seats"]))

    def remove_round(self):
        match = self.pick()
        return self.client.delete(at(match, f"rounds/1/?version={match['version']}"))

    def delete(self):
        self.deleted.append(self.pick())
        return self.client.delete(at(self.deleted[-1]))

    def restore(self):
        return self.client.post(at(self.deleted.pop() if self.deleted else self.pick(), "restore/"))

    def change_date(self):
        return self.client.patch(at(self.pick()), {"played_at": self.day()})

    def change_rules(self):
        rules = {"preset": self.rng.choice(["fives", "rami500"]), "target": self.rng.choice([100, 1000])}
        return self.client.patch(at(self.pick()), {"rules": rules})

    def change_club(self):
        match = self.pick()
        return self.client.patch(at(match), {"club": self.clubs[match["club"] == self.clubs[0]]})

    def merge(self):
        match = self.pick()
        into = self.client.post("players/", {"name": self.rng.choice(NAMES[6:]), "club": match["club"]}).json()
        return self.client.post(f"players/{match['seats'][0]['player']}/merge/", {"into": into["id"]})

    def import_file(self):
        day, names = self.day(), self.rng.sample(NAMES[:7], 2)
        rows = [f"{day},{self.rng.randint(-9, 60) * 5},{self.rng.randint(-9, 60) * 5}" for _ in range(3)]
        return upload(self.client, "\n".join([f"Date,{','.join(names)}", *rows]), scores="rounds", last_row="round")

    def check(self):
        listed = ok(self.client.get("matches/"))["results"][::-1]
        known = {(match["id"], match["version"]): match for match in self.matches.values()}
        self.matches = {m["id"]: known.get((m["id"], m["version"])) or ok(self.client.get(at(m))) for m in listed}
        for club in self.clubs:
            matches = [match for match in self.matches.values() if match["club"] == club]
            players = list(dict.fromkeys(seat["player"] for match in matches for seat in match["seats"]))
            rated = recount.ratings(matches)
            expected = {player: recount.figures(matches, player, rated) for player in players}
            stats = ok(self.client.get(f"clubs/{club}/stats/"))
            records = {kind: each and pick(each, "player", "match", "value") for kind, each in stats["records"].items()}
            assert records == recount.records(matches)
            board = {row.pop("player"): row for row in stats["leaderboard"]}
            assert set(board) == {player for player in players if expected[player]["rounds"]}
            for player, row in board.items():
                assert row == {name: expected[player].get(name, row["name"]) for name in row}
            if players:
                player = self.rng.choice(players)
                self.check_profile(player, expected[player])

    def check_profile(self, player, expected):
        found = ok(self.client.get(f"players/{player}/stats/"))
        rivals = {each["player"]: list(pick(each, "ahead", "behind", "level")) for each in found["head_to_head"]}
        found |= {
            "head_to_head": rivals,
            "rating_history": [pick(p, "match", "rating") for p in found["rating_history"]],
        }
        assert {name: found[name] for name in expected} == expected


STEPS = [
    *(Walk.begin, Walk.add_round, Walk.add_round, Walk.join, Walk.finish, Walk.reopen, Walk.correct, Walk.remove_round),
    *(Walk.delete, Walk.restore, Walk.change_date, Walk.change_rules, Walk.change_club, Walk.merge, Walk.import_file),
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("RECOUNT_SEEDS", "1"))))
def test_figures_equal_a_recount_after_every_step(owner, seed):
    walk = Walk(owner, Random(seed))
    for step in [Walk.import_file, Walk.import_file, Walk.begin, *walk.rng.sample(STEPS, len(STEPS))]:
        assert step(walk).status_code in (200, 201, 204, 400, 404, 409)
        walk.check()
