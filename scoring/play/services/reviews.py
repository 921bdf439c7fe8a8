"""Reviews of finished rounds. A request only queues one. A thread works it out, in a process apart from the bots'."""

import logging
from functools import partial

from django.db import OperationalError
from django.utils import timezone

from accounts.models import User
from accounts.services.writing import acting_as
from rami import coach
from rami.database import locks
from rami.engine import writing
from rami.engine.writing import Json
from rami.live import notifications
from rami.problems import NotFound
from scoring.access import Caller
from scoring.models import Entry, Seat
from scoring.play import access, problems, reason_messages
from scoring.play.bot_process import BotProcess
from scoring.play.models import Game, Review

logger = logging.getLogger(__name__)
# At the lowest priority, so that it gets only the time that requests and bots leave.
review_process = BotProcess("rami-reviews", niceness=19)

# The notification topic that wakes the reviewer.
WORK = notifications.topic_named("reviews due")
TIMEOUT = 120.0  # seconds
BATCH = 10


def read_or_queue(game: Game, number: int, caller: Caller) -> list[Json] | None:
    """The caller's decisions in that round, or None until they have been judged."""
    seat = next((seat for seat in game.seats if isinstance(caller, User) and seat.user_id == caller.pk), None)
    if seat is None or not isinstance(caller, User):
        raise problems.NoSeat
    if not 1 <= number <= game.match.round_count:
        raise NotFound
    review = Review.objects.filter(seat=seat, round_number=number).first()
    if review is None:
        _queue(caller, seat, number)
    elif review.has_failed:
        review.delete()  # so that asking again tries again
        raise problems.NoReview
    if review is None or review.decisions is None:
        return None
    return [each | {"reason": reason_messages.worded(**each["reason"])} for each in review.decisions]


def _queue(user: User, seat: Seat, number: int) -> None:
    """An account has one review waiting at a time, so that nobody can fill the queue. Asking again queues the next."""
    if not Review.objects.filter(queued_at__isnull=False, seat__user=user).exists():
        with acting_as(user):
            Review.objects.get_or_create(seat=seat, round_number=number, defaults={"queued_at": timezone.now()})
            notifications.announce(WORK)


def work_out_due() -> int:
    """Longest waiting first. Returns how many we got the lock for."""
    due = Review.objects.filter(queued_at__isnull=False).select_related("seat").order_by("queued_at")
    claimed = 0
    for pk in list(due.values_list("pk", flat=True)[:BATCH]):
        with locks.try_lock(f"review {pk}") as ours:
            if ours and (review := due.filter(pk=pk).first()):
                claimed += 1
                _work_out(review)
    return claimed


def _work_out(review: Review) -> None:
    stored = Review.objects.filter(pk=review.pk)
    try:
        stored.update(decisions=_judge(review.seat, review.round_number), queued_at=None)
    except OperationalError:
        raise  # the database is failing, not this review
    except Exception:
        logger.exception("Could not review round %s of game %s", review.round_number, review.seat.match_id)
        stored.update(queued_at=None)


def _judge(seat: Seat, number: int) -> list[Json]:
    game = access.game_of(seat.match)
    actions = [
        (move.seat, writing.read_action(action), not move.by_server)
        for move in game.moves.filter(round_number=number).order_by("version")
        for action in move.actions
    ]
    decisions = coach.decisions_in(game.deals.get(number=number).first_position(), number, seat.number, actions)
    verdicts = review_process.run(partial(coach.review, decisions, _totals_before(game, number)), TIMEOUT)
    return [
        {
            "step": decision.step,
            "played": [writing.write_action(action) for action in decision.played],
            "better": [writing.write_action(action) for action in better] if better else None,
            "cost": cost,
            "reason": reason._asdict(),
        }
        for decision, (better, cost, reason) in zip(decisions, verdicts, strict=True)
    ]


def _totals_before(game: Game, number: int) -> list[int]:
    totals = [0] * len(game.seats)
    earlier = Entry.objects.filter(round__match=game.match, round__number__lt=number)
    for seat, score in earlier.values_list("seat__number", "score"):
        totals[seat] += score
    return totals
