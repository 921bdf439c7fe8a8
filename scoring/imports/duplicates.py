"""Which of a file's matches are new to a club, which it has, and which have changed since."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import groupby
from typing import Literal, cast
from uuid import UUID

from django.db.models import Exists, OuterRef

from rami.rules import Scored
from rami.text import names
from scoring.access import club_history
from scoring.imports import likeness, problems
from scoring.imports.likeness import Version
from scoring.imports.parsed import ParsedFile, ParsedMatch
from scoring.imports.people import People
from scoring.models import Entry, Import, Match, Mode, Seat, Stop

MATCHES_A_QUERY = 500
# Of the imported matches that no file matches exactly, at least this many are compared: the latest.
FEWEST_COMPARED = 2_000


@dataclass(slots=True)
class Verdict:
    match: ParsedMatch
    file: int  # its number, from 1
    key: str
    status: Literal["new", "same", "changed", "deleted"] = "new"
    # The club's copies of a changed match: several, if it has been joined since.
    copies: list[Match] = field(default_factory=list)


def compare(files: Sequence[ParsedFile], people: People) -> list[Verdict]:
    verdicts = [Verdict(match, number, key) for number, file in enumerate(files, 1) for match, key in _keyed(file)]
    history = club_history(people.club.pk, deleted_too=True).order_by("created_at")
    replaced = Exists(Import.replaced.through.objects.filter(match=OuterRef("pk")))
    present: dict[str, list[UUID]] = defaultdict(list)  # by id, and by the key that it was imported with
    deleted: set[str] = set()
    import_of: dict[UUID, int | None] = {}
    for pk, key, batch, gone, was_replaced in history.values_list(
        "pk", "import_key", "added_by", "deleted_at", replaced
    ):
        if not gone:
            present[pk.hex].append(pk)
            if key:
                present[key].append(pk)
                import_of[pk] = batch
        elif not was_replaced:
            # It counts as there, or restoring it would make a duplicate.
            deleted |= {pk.hex, key}
    for each in verdicts:
        each.status = "same" if each.key in present else "deleted" if each.key in deleted else "new"
    known = [(each, present[each.key]) for each in verdicts if each.status == "same"]
    kindred = {import_of.pop(pk, None) for _each, ids in known for pk in ids} - {None}
    people.learn([(each.match, ids[0]) for each, ids in known])

    # The same fingerprint means the same scores. The same id does not.
    doubtful = [(each, ids) for each, ids in known if each.match.source_id or each.match.chosen_date]
    stored = _load([pk for _each, ids in doubtful for pk in ids])
    for each, ids in doubtful:
        _judge(each, [stored[pk] for pk in ids if pk in stored], people)
    if fresh := [each for each in verdicts if each.status == "new"]:
        stored = _load(list(import_of)[-max(FEWEST_COMPARED, 2 * len(fresh)) :])
        _find_changed(fresh, [each for each in stored.values() if each[0].mode == Mode.TABLE], set(kindred), people)
    if len(files) > 1:
        _skip_repeats(verdicts, files, people)
    return verdicts


def _judge(verdict: Verdict, copies: list[tuple[Match, Version]], people: People) -> None:
    if copies:
        is_same = any(_is_same(verdict.match, people, *copy) for copy in copies)
        verdict.status, verdict.copies = ("same", []) if is_same else ("changed", [match for match, _version in copies])


def _find_changed(
    fresh: list[Verdict], stored: list[tuple[Match, Version]], kindred: set[Hashable], people: People
) -> None:
    if not stored:
        return
    match_of, index = {version: match for match, version in stored}, likeness.Index()
    index.add(list(match_of))
    versions = [_version(each, people) for each in fresh]
    alike = index.alike(versions, kindred)
    # An exported match has an id of its own, so a few scores in common do not make it another's copy.
    pairs = [
        (each, version, alike[version])
        for each, version in zip(fresh, versions, strict=True)
        if alike[version] and (version.size >= likeness.TELLING_SCORES or not each.match.source_id)
    ]
    # Seats tell who is who only where the two start alike.
    people.learn(
        [(each.match, match_of[other].pk) for each, own, [other, *_] in pairs if own.scores[0] in other.scores[:1]]
    )
    for each, _own, others in pairs:
        _judge(each, [(match_of[other], other) for other in others], people)


def _skip_repeats(verdicts: list[Verdict], files: Sequence[ParsedFile], people: People) -> None:
    """Save once what several of the files hold. If they differ, there is no telling which is right."""
    index, earlier = likeness.Index(), dict[str, Version]()
    for number, group in groupby(verdicts, key=lambda verdict: verdict.file):
        versions = {_version(each, people): each for each in group if each.status in ("new", "changed")}
        alike = index.alike([version for version, each in versions.items() if each.key not in earlier], set())
        for version, each in versions.items():
            twin = earlier.setdefault(each.key, version)
            if twin is not version and twin.rounds == version.rounds:
                each.status, each.copies = "same", []
            elif other := twin if twin is not version else next(iter(alike[version]), None):
                files[number - 1].report.refuse(problems.TwoVersions(other=files[cast(int, other.source) - 1].name))
        index.add(list(versions))


def _keyed(file: ParsedFile) -> Iterator[tuple[ParsedMatch, str]]:
    seen: Counter[str] = Counter()
    for match in file.matches:
        key = match.source_id.hex if match.source_id else _fingerprint(match)
        # Identical matches in a file are told apart by their order in it.
        seen[key] += 1
        yield match, key + (f"+{seen[key]}" if seen[key] > 1 else "")


def _fingerprint(match: ParsedMatch) -> str:
    """A hash of the date, names and scores, whatever the file's format. Stored ones must keep matching it."""
    scores = sorted((names.key(seat.name), _written(match, number)) for number, seat in enumerate(match.seats))
    day = match.played_at.isoformat() if match.played_at else ""
    return hashlib.sha256(repr((day, scores)).encode()).hexdigest()[:32]


def _written(match: ParsedMatch, seat: int) -> list[str]:
    if (total := match.seats[seat].final_total) is not None:
        return ["final", str(total)]
    entries: list[Scored | None] = [round_.entries.get(seat) for round_ in match.rounds]
    return ["" if each is None or each.entry.sat_out else str(each.score) for each in entries]


def _load(ids: list[UUID]) -> dict[UUID, tuple[Match, Version]]:
    loaded: dict[UUID, tuple[Match, Version]] = {}
    for start in range(0, len(ids), MATCHES_A_QUERY):
        some = Match.objects.in_bulk(ids[start : start + MATCHES_A_QUERY])
        rounds: dict[UUID, dict[int, list[tuple[UUID | None, int]]]] = {pk: defaultdict(list) for pk in some}
        seats, teams = {}, defaultdict[UUID, dict[UUID | None, int]](dict)
        rows = Seat.objects.filter(match__in=some).values_list(
            "pk", "match", "player", "starting_score", "final_total", "team"
        )
        for pk, match_id, player, starting_score, total, team in rows:
            seats[pk] = rounds[match_id], player
            if team is not None:
                teams[match_id][player] = team
            if starting_score or total is not None:
                rounds[match_id][0].append((player, total or starting_score))
        played = Entry.objects.filter(seat__match__in=some, sat_out=False).values_list("seat", "round__number", "score")
        for seat, number, score in (each for each in played if each[0] in seats):
            own, player = seats[seat]
            own[number].append((player, score))
        for match in sorted(some.values(), key=lambda match: match.created_at):
            in_order = [frozenset(pairs) for _number, pairs in sorted(rounds[match.pk].items())]
            day = match.day if match.day_only else None
            loaded[match.pk] = match, Version(in_order, day, match.added_by_id, teams[match.pk])
    return loaded


def _rounds(match: ParsedMatch, people: People) -> list[frozenset[tuple[UUID | None, int]]]:
    who = [people.players[seat.name].pk if seat.is_player else None for seat in match.seats]
    opening = (n for n, seat in enumerate(match.seats) if seat.starting_score or seat.final_total is not None)
    rounds = [[(who[n], match.seats[n].final_total or match.seats[n].starting_score) for n in opening]]
    rounds += (
        [(who[n], each.score) for n, each in row.entries.items() if not each.entry.sat_out] for row in match.rounds
    )
    return [frozenset(pairs) for pairs in rounds if pairs]


def _version(verdict: Verdict, people: People) -> Version:
    return Version(_rounds(verdict.match, people), verdict.match.when, verdict.file)


def _is_same(match: ParsedMatch, people: People, copy: Match, version: Version) -> bool:
    if copy.mode == Mode.DIGITAL:
        # A game that was played here is the original, and a sheet cannot hold one.
        went_on = (copy.round_count, copy.stopped) != (len(match.rounds), match.stopped)
        return not (copy.import_key and match.mode == Mode.DIGITAL and went_on)
    if isinstance(match.when, datetime):
        same_time = match.when == copy.played_at
    else:
        # Our CSV has the day in the exporter's time zone, which may be a day off ours.
        leeway = timedelta(1 if match.source_id and not copy.day_only else 0)
        same_time = not match.when or abs(match.when - copy.day) <= leeway
    # A sheet does not say how a match ended and, before it marked those in play, not even whether.
    same_end = (
        bool(copy.ended or not copy.import_key) if match.stopped == Stop.IMPORTED else match.stopped == copy.stopped
    )
    same_note = not match.source_id or match.note.split() == copy.note.split()
    same_rules = match.row is not None or match.rules == copy.rules
    same_kind = copy.is_result == (match.stopped == Stop.RESULT)
    own_teams = {people.players[seat.name].pk: seat.team for seat in match.seats if seat.team is not None}
    same_teams = not match.source_id or own_teams == version.teams
    same_set_up = same_rules and same_kind and same_teams
    return same_time and same_end and same_note and same_set_up and _rounds(match, people) == version.rounds
