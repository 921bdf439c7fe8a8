"""Starting, changing, ending and deleting matches. Changes take a match locked by `access.writing`."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Club, User
from accounts.services import clubs
from accounts.services.writing import acting_as
from rami.database import stored_rules
from rami.problems import IdTaken
from rami.problems.refusal_messages import BrokenRule
from rami.rules import Refusal, Rules
from rami.rules.teams import Teams, check_teams, team_numbers
from scoring import problems
from scoring.models import Match, Mode, Player, Seat, Stop
from scoring.queries import sides
from scoring.services import links, rescoring, seats, versions
from scoring.services import players as club_players
from scoring.services.recount import history_changed, settle


def start(
    user: User,
    players: Sequence[str],
    *,
    rules: Mapping[str, Any] | None = None,
    club: UUID | None = None,
    dealer: int = 0,
    played_at: date | None = None,
    totals: Sequence[int] | None = None,
    teams: Teams | None = None,
    note: str = "",
    id: UUID | None = None,
    rematch_of: UUID | None = None,
) -> tuple[Match, bool]:
    """Return the match, and whether it is new: a retry with the same id returns the existing one.

    With `totals` it is a result: a match that is already over, and has no rounds.
    """
    if id and (earlier := _sent_before(user, id)):
        return earlier, False
    seats.check_table_size(len(players), "players")
    if dealer not in range(len(players)):
        raise problems.NoSuchDealer("dealer", dealer=dealer)
    if totals is not None:
        _check_one_total_each(len(players), totals)
    if teams is not None:
        _check_teams(teams, len(players))
    try:
        with acting_as(user):
            home = clubs.chosen_club(user, club)
            _check_not_imported(home, id)
            previous = _lock_if_without_rematch(home, rematch_of) if rematch_of else None
            match = Match(
                id=id or uuid4(),
                club=home,
                stored_rules=stored_rules.dump(Rules().changed(rules or {})),
                first_dealer=dealer,
                note=note,
                stopped="" if totals is None else Stop.RESULT,
            )
            match.set_played_at(played_at or timezone.now())
            _open(match, club_players.gather(home, players), totals, teams)
            if previous:
                _set_rematch(previous, match)
    except IntegrityError:
        # A concurrent request with the same id may have created it first.
        if id and (earlier := _sent_before(user, id)):
            return earlier, False
        raise
    return match, True


def _sent_before(user: User, match_id: UUID) -> Match | None:
    match = Match.objects.filter(pk=match_id).first()
    if match and (match.mode != Mode.TABLE or not clubs.clubs_of(user).filter(pk=match.home.pk).exists()):
        raise IdTaken("id", id=str(match_id))
    return match


def _check_not_imported(club: Club, match_id: UUID | None) -> None:
    """A phone can save its unsent matches as a file. One that came by that file must not be counted a second time."""
    if match_id and Match.objects.kept().filter(club=club, import_key=match_id.hex).exists():
        raise problems.AlreadyImported("id", id=str(match_id))


def _lock_if_without_rematch(club: Club, match_id: UUID) -> Match | None:
    match = Match.objects.present().select_for_update().filter(pk=match_id, club=club, mode=Mode.TABLE).first()
    return match if match and not match.live_rematch_id else None


def _check_one_total_each(players: int, totals: Sequence[int]) -> None:
    if len(totals) != players:
        raise problems.TotalsMismatch("totals", players=players, totals=len(totals))


def _check_teams(teams: Teams, players: int) -> None:
    try:
        check_teams(teams, players)
    except Refusal as refusal:
        raise BrokenRule(refusal, "teams") from None


def _open(match: Match, players: Sequence[Player], totals: Sequence[int] | None, teams: Teams | None) -> None:
    match.save(force_insert=True)
    team_of = team_numbers(teams)
    Seat.objects.bulk_create(
        Seat(
            match=match,
            number=number,
            place=number,
            player=player,
            final_total=totals[number] if totals else None,
            team=team_of.get(number),
        )
        for number, player in enumerate(players)
    )
    settle(match)


def change(user: User, match: Match, changes: Mapping[str, Any], counted: rescoring.Counted | None = None) -> None:
    """Change the note, date, dealer, club, rules or a result's totals. New rules rescore each round, or are refused."""
    if match.mode == Mode.DIGITAL and set(changes) - {"note"}:
        raise problems.DigitalMatch
    if changes in ({}, {"dealer": match.dealer}) or changes == {"totals": _final_totals(match)}:
        return  # No change, as in a retry: a new version would make other phones' next corrections stale.
    if "dealer" in changes:
        _choose_dealer(match, changes["dealer"])
    match.note = changes.get("note", match.note)
    # A program that sends back the time that it read does not turn a bare date into a time.
    if changes.get("played_at", match.played_at) != match.played_at:
        match.set_played_at(changes["played_at"])
    if "totals" in changes:
        _correct_totals(match, changes["totals"])
    if changes.get("club", match.club_id) != match.club_id:
        destination = clubs.chosen_club(user, changes["club"])
        # Owner only: the other members lose the match, and could not get it back.
        clubs.owned_club(user, match.home.pk)
        _move(match, destination)
    if "rules" in changes:
        match.stored_rules = stored_rules.dump(match.rules.changed(changes["rules"]))
        rescoring.rescore(match, counted or {})
    settle(match)


def _final_totals(match: Match) -> list[int | None]:
    return list(match.seats.values_list("final_total", flat=True))


def _correct_totals(match: Match, totals: Sequence[int]) -> None:
    if not match.is_result:
        raise problems.NotAResult("totals")
    _check_one_total_each(match.seats.count(), totals)
    for number, total in enumerate(totals):
        match.seats.filter(number=number).update(final_total=total)


def _choose_dealer(match: Match, number: int) -> None:
    seat = match.seats.filter(number=number).first()
    if seat is None:
        raise problems.NoSuchDealer("dealer", dealer=number)
    if seat.left:
        raise problems.DealerHasLeft("dealer", dealer=number, player=seat.name)
    if match.round_count:
        match.rounds.filter(number=match.round_count).update(next_dealer=number)
    else:
        match.first_dealer = number


def _move(match: Match, club: Club) -> None:
    """Move a match to another club. Each seat goes to the player of the same name there, who is added if need be."""
    history_changed(match.club_id)
    match.club = club
    # The old club's members know its links' secrets, and must lose access.
    links.detach([match.pk])
    versions.touch_predecessors([match.pk])
    for seat in match.seats.select_related("player"):
        seat.player = club_players.add_player(club, seat.name)[0]
        seat.save()


def finish(match: Match) -> None:
    """End early: the sole leader wins, or nobody."""
    if not match.ended:
        match.stopped = Stop.EARLY
        settle(match)


def reopen(match: Match) -> None:
    if match.is_result:
        raise problems.OnlyAResult
    if match.stopped:
        match.stopped = ""
        settle(match)
    if match.ended:
        raise problems.RoundsPlayed if match.rules.rounds else problems.TargetReached(target=match.rules.target)


def rematch(match: Match, id: UUID | None = None) -> tuple[Match, bool]:
    """Return the match's rematch, and whether it is new. Those still seated keep their sides, rules and next dealer."""
    # A retry gets its own rematch back even if that has since been deleted.
    if match.rematch and (not match.rematch.deleted_at or match.rematch_id == id):
        return match.rematch, False
    _check_not_imported(match.home, id)
    staying = list(match.seats.filter(left=False).select_related("player").order_by("place"))
    dealer = [seat.number for seat in staying].index(match.dealer)
    teams = [[staying.index(seat) for seat in side.seats] for side in sides.of(staying) if side.has_partners]
    new = Match(id=id or uuid4(), club=match.club, stored_rules=match.stored_rules, first_dealer=dealer)
    try:
        with transaction.atomic():
            _open(new, [seat.player for seat in staying if seat.player], None, teams)
    except IntegrityError:
        if Match.objects.filter(pk=new.pk).exists():
            raise IdTaken("id", id=str(id)) from None
        raise
    _set_rematch(match, new)
    return new, True


def _set_rematch(match: Match, new: Match) -> None:
    links.follow(match, new)
    match.rematch = new
    settle(match)


def delete(match: Match) -> None:
    if not match.deleted_at:
        _set_deleted(match, timezone.now())


def restore(match: Match) -> None:
    if match.deleted_at:
        _set_deleted(match, None)


def _set_deleted(match: Match, moment: datetime | None) -> None:
    match.deleted_at = moment
    settle(match)
    versions.touch_predecessors([match.pk])
