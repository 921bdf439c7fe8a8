"""Whatever is done to a club's history, its figures for any period and time zone equal a fresh recount."""

import os
from random import Random
from uuid import UUID

import pytest

from scoring.services import club_merge
from tests.client import ok, refused
from tests.imports.transfer import upload
from tests.scoring.helpers import NAMES, at, column, totals
from tests.stats import recount
from tests.stats.reading import pick

CARDS = [("AH 2H 3H", ""), ("7S 8S 9S", "KD 4"), ("", "QC")]
# The clocks change on the 10th in Montreal.
DAYS = [f"2024-03-{day:02}" for day in range(8, 13)]
ZONES = ["UTC", "America/Montreal", "Pacific/Auckland", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu"]
# A bare date, a real noon, and times on either side of those zones' midnights.
TIMES = ["", "", "T12:00Z", "T00:00Z", "T03:59:59.999999Z", "T04:00Z", "T05:00Z", "T10:00Z", "T11:00Z", "T18:15Z"]


class Walk:
    """Each step finds or makes a match that allows it, so that no order of steps leaves one with nothing to do."""

    def __init__(self, client, rng):
        self.client, self.rng = client, rng
        self.clubs = [str(client.user.default_club_id), ok(client.post("clubs/", {"name": "Work"}), 201)["id"]]
        self.matches, self.deleted = {}, []

    def changed(self, response, status=200):
        """The reply of a request that must have changed the history, once the figures are checked."""
        reply, before = ok(response, status), self.matches
        self.check()
        assert self.matches != before
        return reply

    def day(self, but=""):
        return self.rng.choice([day for day in DAYS if not but.startswith(day)])

    def moment(self, but=""):
        return self.day(but) + self.rng.choice(TIMES)

    def pick(self, suits):
        """A match that suits, or None."""
        return self.rng.choice([match for match in self.matches.values() if suits(match)] or [None])

    def playing(self):
        return self.pick(lambda match: match["rounds"] and not match["ended"]) or self.begin()

    def finished(self):
        """What most steps change, since the stored figures rest on these."""
        return self.pick(lambda match: match["rounds"] and match["ended"]) or self.finish()

    def entries(self, match, scores=(-40, 0, 30, 65)):
        forms = [{"melded": melded, "hand": hand} for melded, hand in CARDS]
        forms += [{"sat_out": True}] if len(match["seats"]) > 2 else []
        forms += [{"score": self.rng.choice(scores)} for _ in range(6)]
        chosen = zip(column(match["seats"], "player"), self.rng.sample(forms, len(match["seats"])), strict=True)
        return {"entries": [{"player": player, **form} for player, form in chosen]}

    def play(self, match, body):
        return self.changed(self.client.post(at(match, "rounds/"), body), 201)

    def begin(self):
        body = {"players": self.rng.sample(NAMES[:7], 3), "played_at": self.moment(), "club": self.clubs[0]}
        match = ok(self.client.post("matches/", body), 201)
        # By cards, so that the figures that need them are never all empty.
        written = zip(body["players"], self.rng.sample(CARDS, 3), strict=True)
        entries = [{"player": name, "melded": melded, "hand": hand} for name, (melded, hand) in written]
        return self.play(match, {"entries": entries})

    def add_round(self):
        match = self.playing()
        self.play(match, self.entries(match))

    def win(self):
        match = self.playing()
        body = self.entries(match)
        body["entries"][-1] = {"player": match["seats"][-1]["player"], "score": 1200}
        assert self.play(match, body)["ended"] == "target"

    def add_round_too_late(self):
        match = self.finished()
        refused(self.client.post(at(match, "rounds/"), self.entries(match)), 409, "match_finished")
        self.check()

    def join(self):
        body = {"player": NAMES[7], "starting_score": 150}
        match = self.changed(self.client.post(at(self.playing(), "seats/"), body), 201)
        self.play(match, self.entries(match))

    def finish(self):
        return self.changed(self.client.post(at(self.playing(), "finish/")))

    def reopen(self):
        match = self.pick(
            lambda match: match["rounds"] and match["ended"] and max(totals(match)) < match["rules"]["target"]
        )
        assert not self.changed(self.client.post(at(match or self.finish(), "reopen/")))["ended"]

    def correct(self):
        match = self.finished()
        self.changed(self.client.put(at(match, "rounds/1/"), self.entries(match, scores=(-45, 100, 260, 520))))

    def remove_round(self):
        match = self.finished()
        self.changed(self.client.delete(at(match, f"rounds/1/?version={match['version']}")))

    def delete(self):
        self.deleted.append(self.finished())
        self.changed(self.client.delete(at(self.deleted[-1])), 204)

    def restore(self):
        if not self.deleted:
            self.delete()
        self.changed(self.client.post(at(self.deleted.pop(), "restore/")))

    def change_date(self):
        match = self.finished()
        self.changed(self.client.patch(at(match), {"played_at": self.moment(but=match["played_at"])}))

    def change_rules(self):
        rules = {"preset": self.rng.choice(["fives", "rami500"]), "target": self.rng.choice([100, 1000])}
        self.changed(self.client.patch(at(self.finished()), {"rules": rules}))

    def change_club(self):
        match = self.finished()
        self.changed(self.client.patch(at(match), {"club": self.clubs[match["club"] == self.clubs[0]]}))

    def merge(self):
        """Into someone with a history of their own, if two such players never met."""
        match = self.pick(lambda match: match["ended"]) or self.finish()
        player, club = match["seats"][0]["player"], match["club"]
        tables = [column(m["seats"], "player") for m in (*self.matches.values(), *self.deleted) if m["club"] == club]
        met = {each for table in tables if player in table for each in table}
        strangers = [each for table in tables for each in table if each not in met]
        strangers = strangers or [ok(self.client.post("players/", {"name": NAMES[8], "club": club}), 201)["id"]]
        self.changed(self.client.post(f"players/{player}/merge/", {"into": self.rng.choice(strangers)}))

    def import_file(self):
        day, names = self.day(), self.rng.sample(NAMES[:7], 2)
        rows = [f"{day},{self.rng.randint(-9, 60) * 5},{self.rng.randint(-9, 60) * 5}" for _ in range(3)]
        sheet = "\n".join([f"Date,{','.join(names)}", *rows])
        self.changed(upload(self.client, sheet, scores="rounds", last_row="round"), 201)

    def enter_result(self):
        scores = self.rng.choices([-30, 0, 340, 515, 1300], k=3)
        body = {"players": self.rng.sample(NAMES[:7], 3), "played_at": self.moment(), "club": self.clubs[0]}
        return self.changed(self.client.post("matches/", body | {"totals": scores}), 201)

    def correct_result(self):
        match = self.pick(lambda match: match["ended"] == "result") or self.enter_result()
        scores = [total + 5 for total in reversed(totals(match))]
        assert totals(self.changed(self.client.patch(at(match), {"totals": scores}))) == scores

    def import_results(self):
        rows = [f"{self.day()},{self.rng.randint(0, 120) * 5},{self.rng.randint(0, 120) * 5}" for _ in range(2)]
        sheet = "\n".join([f"Date,{','.join(self.rng.sample(NAMES[:7], 2))}", *rows])
        self.changed(upload(self.client, sheet, scores="final", last_row="round"), 201)

    def merge_clubs(self):
        """The last step. A match is moved first, so that each club has one."""
        self.changed(self.client.patch(at(self.enter_result()), {"club": self.clubs[1]}))
        club_merge.merge(self.client.user, UUID(self.clubs.pop()), UUID(self.clubs[0]))
        self.check()

    def check(self):
        listed = ok(self.client.get("matches/"))["results"][::-1]
        known = {(match["id"], match["version"]): match for match in self.matches.values()}
        self.matches = {m["id"]: known.get((m["id"], m["version"])) or ok(self.client.get(at(m))) for m in listed}
        for club in self.clubs:
            matches = [match for match in self.matches.values() if match["club"] == club]
            self.check_club(club, matches, {})
            for _period in range(2 if club == self.clubs[0] else 0):
                self.check_club(club, matches, self.period())

    def period(self):
        days = dict(zip(("since", "until"), sorted(self.rng.choices(DAYS, k=2)), strict=True))
        days.pop(self.rng.choice(["since", "until", "", "", ""]), None)
        return days | {"tz": self.rng.choice(ZONES)}

    def check_club(self, club, all_matches, period):
        matches, rated = recount.during(all_matches, **period), recount.ratings(all_matches)
        players = list(dict.fromkeys(seat["player"] for match in matches for seat in match["seats"]))
        expected = {player: recount.figures(matches, player, rated) for player in players}
        stats = ok(self.client.get(f"clubs/{club}/stats/", period))
        records = {kind: each and pick(each, "player", "match", "value") for kind, each in stats["records"].items()}
        assert records == recount.records(matches)
        board = {row.pop("player"): row for row in stats["leaderboard"]}
        assert set(board) == {player for player in players if expected[player]["rounds"] or expected[player]["matches"]}
        for player, row in board.items():
            assert row == {name: (expected[player] | {"name": row["name"], "archived": False})[name] for name in row}
        if period:
            listed = ok(self.client.get("matches/", period | {"club": club}))["results"][::-1]
            assert column(listed, "id") == column(matches, "id")
        if players:
            player = self.rng.choice(players)
            self.check_profile(player, expected[player], period)

    def check_profile(self, player, expected, period):
        found = ok(self.client.get(f"players/{player}/stats/", period))
        rivals = {each["player"]: list(pick(each, "ahead", "behind", "level")) for each in found["head_to_head"]}
        found |= {
            "head_to_head": rivals,
            "rating_history": [pick(p, "match", "rating") for p in found["rating_history"]],
        }
        assert {name: found[name] for name in expected} == expected


STEPS = [
    *(Walk.begin, Walk.add_round, Walk.win, Walk.join, Walk.finish, Walk.reopen, Walk.correct, Walk.remove_round),
    *(Walk.delete, Walk.restore, Walk.change_date, Walk.change_rules, Walk.change_club, Walk.merge, Walk.import_file),
    *(Walk.add_round_too_late, Walk.enter_result, Walk.correct_result, Walk.import_results),
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("RECOUNT_SEEDS", "1"))))
def test_figures_equal_a_recount_after_every_step(owner, seed):
    walk = Walk(owner, Random(seed))
    for step in [Walk.import_file, Walk.enter_result, Walk.begin, *walk.rng.sample(STEPS, len(STEPS))]:
        step(walk)
    walk.merge_clubs()
