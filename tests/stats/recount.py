"""Every figure, worked out afresh from the matches as the API shows them. It shares no code with the server."""

from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

from openskill.models import PlackettLuce


def _ratio(part, whole):
    return round(part / whole, 3) if whole else None


def _dealt_in(match, seat):
    entries = [entry for line in match["rounds"] for entry in line["entries"]]
    return [entry for entry in entries if entry["seat"] == seat["seat"] and not entry["sat_out"]]


def _played(match, seat):
    return [entry for entry in _dealt_in(match, seat) if not entry.get("unplayed")]


def _finishers(match):
    seats = [seat for seat in match["seats"] if match["ended"] == "result" or _dealt_in(match, seat)]
    return {seat["player"]: seat for seat in seats if match["status"] == "finished"}


def during(matches, since="0000", until="9999", tz="UTC"):
    def day(match):
        moment = datetime.fromisoformat(match["played_at"])
        return str((moment if match["day_only"] else moment.astimezone(ZoneInfo(tz))).date())

    return [match for match in matches if since <= day(match) <= until]


def ratings(matches):
    model, skills, found = PlackettLuce(), {}, defaultdict(list)
    for match in matches:
        if len(table := _finishers(match)) > 1:
            teams = [[skills.get(player) or model.rating()] for player in table]
            rated = model.rate(teams, ranks=[seat["rank"] for seat in table.values()])
            for player, [skill] in zip(table, rated, strict=True):
                skills[player] = skill
                found[player].append((match["id"], round(40 * (skill.mu - skill.sigma))))
    return found


def figures(matches, player, rated):
    own = [(match, seat) for match in matches for seat in match["seats"] if seat["player"] == player]
    entries = [entry for match, seat in own for entry in _played(match, seat)]
    scores = [entry["score"] for entry in entries]
    cards = [entry for entry in entries if entry["hand"] is not None]
    out, caught = (sum(entry[name] for entry in cards) for name in ("went_out", "hand_points"))
    finished = [(match, seat) for match, seat in own if player in _finishers(match)]
    form = "".join("W" if match["winner"] == seat["seat"] else " " for match, seat in finished)
    rivals = defaultdict(lambda: [0, 0, 0])
    for match, seat in finished:
        for other, theirs in _finishers(match).items():
            if other != player:
                rivals[other][
                    0 if seat["total"] > theirs["total"] else 1 if seat["total"] < theirs["total"] else 2
                ] += 1
    return {
        "matches": len(form),
        "wins": form.count("W"),
        "win_rate": _ratio(form.count("W"), len(form)),
        "total": sum(seat["total"] for _match, seat in finished),
        "rounds": len(scores),
        "points": sum(scores),
        "average_round": _ratio(sum(scores), len(scores)),
        "best_round": max(scores, default=None),
        "rounds_with_cards": len(cards),
        "went_out": out,
        "went_out_rate": _ratio(out, len(cards)),
        "hand_points": caught,
        "average_hand_points": _ratio(caught, len(cards)),
        "rating": rated[player][-1][1] if rated[player] else None,
        "current_streak": len(form.split(" ")[-1]),
        "longest_streak": max(map(len, form.split(" "))),
        "head_to_head": dict(rivals),
        "rating_history": rated[player],
    }


def records(matches):
    """Each as (player, match, value). `max` and `min` keep the first of equals, as the records do."""
    rounds, comebacks, lengths = [], [], []
    for match in matches:
        for seat in match["seats"]:
            who = seat["player"], match["id"]
            rounds += [(*who, entry["score"]) for entry in _played(match, seat)]
            if match["winner"] != seat["seat"] or seat["player"] not in _finishers(match):
                continue
            totals = {}
            for line in match["rounds"]:
                totals |= {entry["seat"]: entry["total"] for entry in line["entries"]}
                if any(entry.get("unplayed") for entry in line["entries"] if entry["seat"] == seat["seat"]):
                    continue
                if seat["seat"] in totals and (behind := max(totals.values()) - totals[seat["seat"]]):
                    comebacks.append((*who, behind))
            if seat["total"] >= 500 and match["ended"] not in ("early", "result"):
                lengths.append((*who, len(match["rounds"])))
    kinds = {"best_round": (max, rounds), "biggest_comeback": (max, comebacks), "shortest_match": (min, lengths)}
    return {kind: best(found, key=lambda each: each[2], default=None) for kind, (best, found) in kinds.items()}
