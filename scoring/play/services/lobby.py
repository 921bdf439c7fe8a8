"""Opening a game, and taking a seat in one."""

import re
import secrets
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import IntegrityError
from django.db.models import Q

from accounts.models import User
from accounts.services.writing import acting_as
from rami import engine
from rami.database import stored_rules
from rami.engine import dealing, writing
from rami.problems import IdTaken
from rami.problems.refusal_messages import BrokenRule
from rami.rules import Notation, Refusal, Rules
from rami.rules.rulesets import FEWEST_PLAYERS
from scoring.models import Match, Mode, Seat
from scoring.play import access, problems
from scoring.play.models import Event, Game, Status
from scoring.play.queries import invitations
from scoring.play.services import publishing, rounds
from scoring.services import links, own_players, seats
from scoring.services.recount import settle

MOST_OPEN_GAMES = 50
# No 0, 1, I, L, O or U, which get misread. Twelve of these make 58 bits.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 12


def create(
    user: User,
    *,
    humans: int = 1,
    bots: Sequence[str] = (),
    rules: Mapping[str, Any] | None = None,
    turn_seconds: int | None = None,
    position: engine.Position | None = None,
    notation: Notation = Notation.EN,
    id: UUID | None = None,
    dealer: int | None = None,
    hints: bool = False,
    lesson: str = "",
) -> tuple[Game, bool]:
    """Return the game, and whether it is new. The last seat deals by default, so that its creator plays first."""
    if id and (earlier := _sent_before(user, id)):
        return earlier, False
    size = humans + len(bots)
    if size < FEWEST_PLAYERS:
        raise problems.NoOpponent("bots")
    seats.check_table_size(size, "humans")
    house_rules = Rules().changed(rules or {})
    stored_position = checked_deal(house_rules, size, position, notation)
    match = Match(
        id=id or uuid4(),
        mode=Mode.DIGITAL,
        practice=position is not None,
        stored_rules=stored_rules.dump(house_rules),
        first_dealer=size - 1 if position or dealer is None else dealer,
    )
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    try:
        with acting_as(user):
            match.club_id = None if lesson else user.default_club_id
            match.save(force_insert=True)
            levels = [*[""] * humans, *bots]
            table = [Seat(match=match, number=n, place=n, bot=bot) for n, bot in enumerate(levels)]
            number_bots(table)
            Seat.objects.bulk_create(table)
            game = Game.objects.create(
                id=match.pk,
                match=match,
                humans=humans,
                turn_seconds=turn_seconds,
                position=stored_position,
                hints=hints,
                lesson=lesson,
                join_code=code,
            )
            sit_down(game, user)
    except IntegrityError:
        # A concurrent request with the same id may have created it first.
        if id and (earlier := _sent_before(user, id)):
            return earlier, False
        raise
    return game, True


def number_bots(table: Sequence[Seat]) -> None:
    """Several bots are numbered from 1, to tell them apart. One alone needs no number."""
    bots = [seat for seat in table if seat.bot]
    for number, seat in enumerate(bots, 1):
        seat.bot_number = number if len(bots) > 1 else 0


def _sent_before(user: User, game_id: UUID) -> Game | None:
    """The game that this user already created with this id, or None. Raises `IdTaken` if it is someone else's.

    The creator has seat 0. If they have left it, any member of the game's club or holder of a seat is accepted.
    """
    # Checked first, or a game that this user's other request commits in between would be taken for someone else's.
    if not Match.objects.filter(pk=game_id).exists():
        return None
    opened = Q(match__seats__user=user, match__seats__number=0)
    near = Q(match__seats__user=user) | Q(match__club__in=user.memberships.values("club"))
    left = Event.objects.filter(game=game_id, facts__type="leave", facts__seat=0).exists()
    if game := Game.objects.filter(near if left else opened, pk=game_id).first():
        return game
    raise IdTaken("id", id=str(game_id))


def checked_deal(rules: Rules, size: int, position: engine.Position | None, notation: Notation) -> writing.Json | None:
    """Refuse a table that cannot be dealt to. Returns the position as it is stored."""
    try:
        dealing.check_deal_fits(rules, size)
    except Refusal as refusal:
        raise BrokenRule(refusal, "rules") from None
    if position is None:
        return None
    if len(position.hands) != size:
        raise problems.WrongHandCount("position.hands", hands=len(position.hands), seats=size)
    try:
        return writing.write_position(engine.set_up(rules, position))
    except Refusal as refusal:
        raise BrokenRule(refusal, "position", notation=notation) from None


def find(code: str) -> Game:
    typed = re.sub(r"[\s-]", "", code).upper()
    game = Game.objects.filter(join_code=typed, match__deleted_at=None).first()
    if game is None:
        raise problems.UnknownCode("code")
    return game


def join(user: User, code: str) -> Game:
    with acting_as(user):
        game_id = find(code).pk
        access.lock_earlier(game_id)
        game = access.lock(game_id)
        sit_down(game, user)
    return game


def sit_down(game: Game, user: User) -> None:
    """Take the first free seat, unless already seated. The game starts when it is full. Call `lock_earlier` first."""
    match = game.match
    if match.seats.filter(user=user).exists():
        return
    free = list(match.seats.filter(user=None, bot=""))
    if game.status != Status.WAITING or not free:
        raise problems.GameFull
    _check_open_games(user)
    seat = free[0]
    seat.user, seat.kept_name = user, str(user)
    # A lesson is no club's business.
    if not game.lesson:
        player = own_players.own_player(user)
        if taken := match.seats.filter(player=player).first():
            raise problems.PlayerSeated(player=player.name, seat=taken.number)
        seat.player, seat.club_id, seat.kept_name = player, player.club_id, player.name
    seat.save()
    game.withdrawals.filter(user=user).delete()
    settle(match)
    events: list[Event] = [publishing.event(game, "join", seat.number, name=seat.name)]
    if len(free) == 1:
        events.append(rounds.deal_next(game))
    publishing.publish(game, events)
    publishing.publish_earlier(game)


def _check_open_games(user: User) -> None:
    held = Seat.objects.filter(user=user, resigned=False, in_play=True)
    if settings.RATE_LIMITS and held.count() >= MOST_OPEN_GAMES:
        raise problems.TooManyGames(60, limit=MOST_OPEN_GAMES)


def rematch(game: Game, user: User) -> tuple[Game, bool]:
    """Open a game with the same set-up, or join the one that another player opened. Also returns whether it is new."""
    match = game.match
    if game.lesson:
        raise problems.OnlyALesson
    if game.status != Status.FINISHED:
        raise problems.NotOver
    if not invitations.welcome_back().filter(match=match, user=user).exists():
        raise problems.LeftTheClub
    if match.rematch and not match.rematch.deleted_at:
        new = access.lock(match.rematch.pk)
        try:
            with acting_as(user):
                sit_down(new, user)
        except problems.GameFull:
            raise problems.RematchBegun from None
        return new, False
    new, _created = create(
        user,
        humans=game.humans,
        bots=[seat.bot for seat in game.seats if seat.is_bots_own],
        rules=match.rules.options(),
        turn_seconds=game.turn_seconds,
        position=writing.read_position(game.position) if game.position else None,
        dealer=match.dealer,
        hints=game.hints,
    )
    links.follow(match, new.match)
    match.rematch = new.match
    settle(match)
    publishing.publish(game, [publishing.event(game, "rematch", game=str(new.pk))])
    return new, True


def decline_rematch(game: Game, user: User) -> None:
    """Take the invitation off this user's lists, and tell those who are waiting."""
    if (rematch_id := game.match.live_rematch_id) is None:
        return
    new = access.lock(rematch_id)
    if new.status == Status.WAITING and not new.match.seats.filter(user=user).exists():
        _withdrawal, is_news = new.withdrawals.get_or_create(user=user)
        if is_news:
            publishing.publish(new, [])
            publishing.wake_invited(new)
