from functools import cached_property

from django.db import models

from accounts.models import User
from rami.database.models import Listed
from rami.engine import Round, dealing, writing
from scoring.models import Match, Seat
from scoring.queries import scoresheet

# The version of the JSON in a game's position, its clocks, its moves, its events and its reviews.
FORMAT = 1


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


class Game(Listed):
    """The state of play of a digital match, whose id it shares. The seats, rules and scores are on the match."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    humans = models.PositiveSmallIntegerField()
    turn_seconds = models.PositiveIntegerField(null=True)
    position = models.JSONField(null=True)
    hints = models.BooleanField(default=False, help_text="Allowed even between people.")
    lesson = models.CharField(max_length=20, blank=True)
    join_code = models.CharField(max_length=20, unique=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    version = models.PositiveIntegerField(default=0)

    # Derived from the deals and moves, and updated in the same transaction as they are.
    state = models.JSONField(null=True)
    round_number = models.PositiveSmallIntegerField(default=0)
    last_event = models.PositiveIntegerField(default=0)
    last_round = models.JSONField(null=True, help_text="As the view shows it.")
    turn_began_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True)
    # When the server must next move, for a bot or a player out of time. Stored, so that it survives a restart.
    due_at = models.DateTimeField(null=True, db_index=True)
    # In a game with a clock, by seat: `timeouts` in a row, and the `extra` seconds that its next turn will get.
    clocks = models.JSONField(default=dict)

    @property
    def paused(self) -> bool:
        """With a clock, the server always has a next move to make, unless everyone has walked away."""
        return self.status == Status.PLAYING and bool(self.turn_seconds) and self.due_at is None

    @cached_property
    def seats(self) -> list[Seat]:
        return scoresheet.seats_of(self.match)

    def read_round(self) -> Round:
        return writing.read_round(self.state, self.match.rules)


class Deal(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="deals")
    number = models.PositiveSmallIntegerField()
    dealer = models.PositiveSmallIntegerField()
    secret = models.CharField(max_length=64)
    # How the round ended. While this is blank the round is in play, and `secret` must not be shown.
    ended = models.CharField(max_length=20, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="deal_number_once")]

    def first_position(self) -> Round:
        """The round as it was dealt. A practice game's first round is set up instead of shuffled."""
        game = self.game
        if game.position and self.number == 1:
            return dealing.set_up(game.match.rules, writing.read_position(game.position), self.secret)
        return dealing.deal(game.match.rules, len(game.seats), self.dealer, self.secret)


class Move(models.Model):
    """The actions of one request, or of one turn played by the server."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves")
    version = models.PositiveIntegerField(help_text="The game's, before this move.")
    round_number = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    actions = models.JSONField()
    by_server = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "version"], name="one_move_a_version")]


class Event(models.Model):
    """A line of the public log."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="events")
    number = models.PositiveIntegerField()
    version = models.PositiveIntegerField(help_text="The game's, after it happened.")
    round_number = models.PositiveSmallIntegerField()
    facts = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="event_number_once")]


class Review(models.Model):
    """A seat's decisions in a finished round, as the coach judged them. Worked out once, when first asked for."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    round_number = models.PositiveSmallIntegerField()
    decisions = models.JSONField(null=True)
    queued_at = models.DateTimeField(null=True, db_index=True, help_text="Null once it has been tried.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "round_number"], name="one_review_a_round")]

    @property
    def has_failed(self) -> bool:
        return self.queued_at is None and self.decisions is None


class ListVersion(models.Model):
    """The version of a list that an account waits on. It rises when the list is read and its digest has changed."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    name = models.CharField(max_length=10)
    digest = models.CharField(max_length=64)
    version = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="one_version_a_list")]


class Withdrawal(models.Model):
    """Someone who left a game before it began, or turned down a rematch. They may still take a free seat in it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="withdrawals")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_withdrawal_an_account")]


class Heartbeat(models.Model):
    """When a server was last known to be working while a clock ran. There is at most one row."""

    at = models.DateTimeField()
