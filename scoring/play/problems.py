from django.utils.translation import gettext_lazy as _

from rami.problems import Conflict, Forbidden, NotFound, Problem, TooMany
from rami.problems.outages import Busy


class NotStarted(Conflict):
    code = "game_not_playing"
    message = _("This game has not started: it is waiting for players to join.")


class GameOver(NotStarted):
    message = _("This game is over. Start a rematch to play on.")


class NotYourTurn(Conflict):
    code = "not_your_turn"
    message = _("It is %(player)s's turn. Wait for yours.")


class HintsOff(Conflict):
    code = "hints_off"
    message = _("Between people, hints are given only if the table was opened with them.")


class NoHint(Busy):
    message = _("The server is too busy to give a hint. Try again in a moment.")


class NoReview(Busy):
    message = _("The server could not work out this review. Try again in a moment.")


class NoSeat(Forbidden):
    message = _("You may watch this game, but you have no seat in it.")


class UnknownCode(NotFound):
    message = _("No game has this join code. Check it, or ask for it again.")


class GameFull(Conflict):
    code = "game_full"
    message = _("This game has no free seat.")


class RematchBegun(GameFull):
    message = _("The rematch has begun without you. Open a new table to play again.")


class AlreadyStarted(Conflict):
    code = "game_not_waiting"
    message = _("This game has already started.")


class NotOver(Conflict):
    code = "game_not_finished"
    message = _("This game is not over. Finish it, or resign, before a rematch.")


class OnlyALesson(Conflict):
    code = "lesson"
    message = _("A lesson has no rematch. Start it again from the list of lessons.")


class NotHeldUp(Conflict):
    code = "not_held_up"
    message = _("A game can be abandoned only once another seat has held it up for a day. You can resign instead.")


class TooManyGames(TooMany):
    code = "too_many_games"
    message = _("You have %(limit)s games open. Finish one, or resign, before starting another.")


class WrongHandCount(Problem):
    code = "invalid_position"
    message = _("The position has %(hands)s hands, and the game %(seats)s seats. Give one hand for each seat.")


class NoOpponent(Problem):
    code = "too_few_players"
    message = _('A game takes an opponent. Send "bots": ["easy"], or "humans": 2.')


class NobodyToStartWith(NoOpponent):
    message = _("A game takes an opponent. Wait for one, or start with a bot.")


class PlayerSeated(Conflict):
    code = "already_seated"
    message = _(
        "Your account is linked to the player %(player)s, who already has a seat in this game. "
        "Change that link on the player's page, then try again."
    )


class LeftTheClub(Forbidden):
    message = _("You are no longer in this game's club, so you can join its rematch only with an invitation's code.")
