"""Which of a file's matches are new to a club, which it has, and which have changed since."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import pairwise
from typing import Literal
from uuid import UUID

from django.db.models import Exists, OuterRef

from rami.rules import Scored
from rami.text import names
from scoring.access import club_history
from scoring.imports.parsed import ParsedFile, ParsedMatch
from scoring.imports.people import People
from scoring.models import Entry, Import, Match, Mode, Seat, Stop

MATCHES_A_QUERY = 500
# So that a history of look-alike matches costs no more to compare than any other.
MOST_ALIKE = 10

# A match's rounds, each as its (player, score) pairs. A result is one round, and so are starting scores.
Scores = list[frozenset[tuple[UUID | None, int]]]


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
    history = club_history(people.club.pk, deleted_too=True)
    replaced = Exists(Import.replaced.through.objects.filter(match=OuterRef("pk")))
    present: dict[str, list[UUID]] = defaultdict(list)
    deleted, imported, seen = set(), set(), set()
    for pk, key, deleted_at, was_replaced in history.values_list("pk", "import_key", "deleted_at", replaced):
        if not deleted_at:
            present[pk.hex].append(pk)
            present[key].append(pk)
            imported |= {pk} if key else set()
        elif not was_replaced:
            # It counts as there, or restoring it would make a duplicate.
            deleted |= {pk.hex, key}
    for each in verdicts:
        if each.key in present or each.key in seen:
            each.status = "same"
        elif each.key in deleted:
            each.status = "deleted"
        seen.add(each.key)
    known = [(each, present[each.key]) for each in verdicts if each.key in present]
    people.learn((each.match, ids[0]) for each, ids in known)

    # The same fingerprint means the same scores. The same id does not.
    doubtful = [(each, ids) for each, ids in known if each.match.source_id or each.match.chosen_date]
    stored = _load([pk for _each, ids in doubtful for pk in ids])
    for each, ids in doubtful:
        if not any(_is_same(each.match, people, *stored[pk]) for pk in ids if pk in stored):
            each.status, each.copies = "changed", [stored[pk][0] for pk in ids[:1] if pk in stored]
    if fresh := [each for each in verdicts if each.status == "new"]:
        _find_changed(fresh, people, _load(list(imported - {pk for _each, ids in known for pk in ids})))
    return verdicts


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


def _load(ids: list[UUID]) -> dict[UUID, tuple[Match, Scores]]:
    loaded: dict[UUID, tuple[Match, Scores]] = {}
    for start in range(0, len(ids), MATCHES_A_QUERY):
        some = Match.objects.in_bulk(ids[start : start + MATCHES_A_QUERY])
        rounds: dict[UUID, dict[int, list[tuple[UUID | None, int]]]] = {pk: defaultdict(list) for pk in some}
        seats = {}
        columns = "pk", "match", "player", "starting_score", "final_total"
        for pk, match, player, starting_score, total in Seat.objects.filter(match__in=some).values_list(*columns):
            seats[pk] = rounds[match], player
            if starting_score or total is not None:
                rounds[match][0].append((player, total or starting_score))
        played = Entry.objects.filter(seat__match__in=some, sat_out=False).values_list("seat", "round__number", "score")
        for seat, number, score in (each for each in played if each[0] in seats):
            seats[seat][0][number].append((seats[seat][1], score))
        loaded |= {pk: (some[pk], [frozenset(own[n]) for n in sorted(own)]) for pk, own in rounds.items()}
    return loaded


def _scores(match: ParsedMatch, people: People) -> Scores:
    who = [people.players[seat.name].pk if seat.is_player else None for seat in match.seats]
    before = [
        (who[n], seat.final_total or seat.starting_score)
        for n, seat in enumerate(match.seats)
        if seat.starting_score or seat.final_total is not None
    ]
    rounds = [
        [(who[n], each.score) for n, each in row.entries.items() if not each.entry.sat_out] for row in match.rounds
    ]
    return [frozenset(pairs) for pairs in (before, *rounds) if pairs]


def _is_same(match: ParsedMatch, people: People, copy: Match, scores: Scores) -> bool:
    if copy.mode == Mode.DIGITAL:
        # A game that was played here is the original, and a sheet cannot hold one.
        is_older = (copy.round_count, copy.stopped) != (len(match.rounds), match.stopped)
        return not (copy.import_key and match.mode == Mode.DIGITAL and is_older)
    if isinstance(match.when, datetime):
        same_time = match.when == copy.played_at
    else:
        # Our CSV has the day in the exporter's time zone.
        same_time = not match.when or abs((match.when - copy.day).days) <= (bool(match.source_id) and not copy.day_only)
    same_end = bool(copy.ended) if match.stopped == Stop.IMPORTED else match.stopped == copy.stopped
    same_note = not match.source_id or match.note.split() == copy.note.split()
    same_kind = copy.is_result == (match.stopped == Stop.RESULT)
    return same_time and same_end and same_note and same_kind and _scores(match, people) == scores


def _marks(scores: Scores, day: date | None, *, as_results: bool) -> Iterator[tuple[str, Hashable]]:
    """What two copies of a match have in common, however it was edited."""
    yield from (("run", pair) for pair in pairwise([None, *scores]))
    yield from (("cell", (day, number, cell)) for number, round_ in enumerate(scores) for cell in round_)
    # Results may first have been imported as the rounds of one match.
    yield from (("result", (day, round_)) for round_ in scores if as_results)


def _find_changed(fresh: list[Verdict], people: People, stored: dict[UUID, tuple[Match, Scores]]) -> None:
    """Pair matches with the imported ones that no file matched exactly, where they share most of their scores."""
    results = any(each.match.stopped == Stop.RESULT for each in fresh)
    index: dict[tuple[str, Hashable], list[UUID]] = defaultdict(list)
    for pk, (copy, scores) in stored.items():
        for mark in _marks(scores, copy.day if copy.day_only else None, as_results=results):
            if copy.mode == Mode.TABLE and len(index[mark]) < MOST_ALIKE:
                index[mark].append(pk)
    for each in fresh if index else ():
        match, own = each.match, _scores(each.match, people)
        marks = set(_marks(own, match.played_at, as_results=match.stopped == Stop.RESULT))
        shared = Counter((kind, pk) for kind, mark in marks for pk in set(index.get((kind, mark), ())))
        alike = {pk for (kind, pk), count in shared.items() if _is_enough(kind, count, match, own, *stored[pk])}
        each.copies = sorted((stored[pk][0] for pk in alike), key=lambda copy: copy.sort_key)
        if alike:
            each.status = "same" if any(_is_same(match, people, *stored[pk]) for pk in alike) else "changed"


def _is_enough(kind: str, count: int, match: ParsedMatch, own: Scores, copy: Match, theirs: Scores) -> bool:
    if kind == "run":
        # One round alike may be chance.
        return count > 1 and 2 * count >= min(len(own), len(theirs))
    if match.source_id or kind == "result":
        return not match.source_id
    cells = min(sum(map(len, own)), sum(map(len, theirs)))
    return 2 * count > cells or (2 * count == cells and copy.is_result and copy.day_only)
