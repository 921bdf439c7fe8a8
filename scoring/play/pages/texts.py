"""The words that the table's scripts show."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


def cards() -> dict[str, str]:
    return {
        "joker": _("Joker"),
        "jokerAs": _("joker as %(card)s"),
        "aJoker": _("a joker"),
        "aJokerAs": _("a joker as %(card)s"),
        "theJoker": _("the joker"),
        "theJokerAs": _("the joker as %(card)s"),
        "low": _("%(card)s, low"),
        "high": _("%(card)s, high"),
        "rankA": pgettext("card", "ace"),
        "rankJ": pgettext("card", "jack"),
        "rankQ": pgettext("card", "queen"),
        "rankK": pgettext("card", "king"),
        "suitS": _("%(rank)s of spades"),
        "suitH": _("%(rank)s of hearts"),
        "suitD": _("%(rank)s of diamonds"),
        "suitC": _("%(rank)s of clubs"),
    }


def table() -> dict[str, str]:
    return {
        "round": _("Round %(number)s"),
        "seat": _("%(name)s. Cards in hand: %(cards)s. Total: %(total)s. Points on the table: %(points)s."),
        "holding": _("Cards in hand: %(cards)s · Points on the table: %(points)s"),
        "pointsDown": _("%(points)s on the table"),
        "known": _("Seen taking"),
        "dealer": _("deals"),
        "resigned": _("resigned"),
        "playingTo": _("Playing to %(target)s"),
        "freeSeat": _("Free seat"),
        "notAccepted": _("Not accepted yet"),
        "stock": _("Stock: %(count)s left"),
        "topDiscard": _("%(card)s, top discard"),
        "buried": _("%(card)s, takes %(count)s cards"),
        "fromPile": _("%(card)s, from the discard pile"),
        "scoredBy": _("%(card)s (for %(name)s)"),
        "noMelds": _("No melds yet"),
        "fits": _("Lay off here:"),
        "hours": _("%(hours)s h %(minutes)s min"),
        "clockRuns": _("Time left for your turn: %(time)s"),
        "offline": _("No connection to the server. Trying again…"),
        "shutOut": _("This match was deleted, or you no longer have access to it."),
        "needsServer": _("That needs the server, which is not answering. Try again in a moment."),
    }


def menu() -> dict[str, str]:
    return {
        "menu": _("Menu"),
        "log": _("Moves"),
        "close": _("Close"),
        "cancel": _("Cancel"),
        "scoreSheet": _("Scoreboard"),
        "rules": _("Rules"),
        "share": _("Share"),
        "pace": _("Pace of the others' moves"),
        "slow": pgettext("pace", "Slow"),
        "steady": pgettext("pace", "Steady"),
        "quick": pgettext("pace", "Quick"),
        "keys": _("Tab moves around the table, the arrows along the cards. Space picks a card, and Escape backs out."),
        "resign": _("Resign"),
        "resignQuestion": _("Resign? You can no longer win this match, and cannot come back to it."),
        "abandon": _("Abandon the game"),
        "abandonQuestion": _("End the game with no winner? You can once another player has held it up for a day."),
        "leaveQuestion": _("Give up your seat at this table?"),
    }


def moves() -> dict[str, str]:
    return {
        "yourTurn": _("Your turn"),
        "theirTurn": _("%(name)s is playing…"),
        "draw": _("Your turn: draw, or tap a discard."),
        "drawOrPass": _("The stock is empty: tap a discard, or pass."),
        "play": _("Pick cards to meld, or one to discard."),
        "fitsMeld": _("Tap a lit meld to lay off there."),
        "takeTop": _("Take %(card)s, or put it back."),
        "takeToPlay": _("To take %(card)s, play it now: pick its meld, or tap a lit one."),
        "takeDeep": _("You take %(count)s cards and must play %(card)s: pick its meld, or tap a lit one."),
        "cannotTake": _("%(card)s would have to be played at once, and you have no play for it."),
        "mustStay": _("%(card)s is the card you are taking. To leave it, tap “Put back”."),
        "youDrew": _("You drew: %(card)s."),
        "pickOne": _("Pick exactly one card to discard."),
        "pickMeld": _("First pick the cards of your meld."),
        "pickLayOff": _("First pick the cards to lay off here."),
        "movedOn": _("The game has moved on. Look again, then play."),
        "whichJoker": _("What does the joker stand for?"),
        "whichJokers": _("What do the jokers stand for?"),
        "leaveOpen": _("Leave it open"),
        "timedOut": _("Your time ran out."),
        "timedOutDiscard": _("Your time ran out: %(card)s was discarded for you."),
        "whichAce": _("Is the ace low or high?"),
        "byRank": _("Sort by rank"),
        "bySuit": _("Sort by suit"),
        "skip": _("Skip ahead"),
        "drawStock": pgettext("button", "Draw"),
        "pass": _("Pass and end the round"),
        "take": pgettext("button", "Take"),
        "takeAndMeld": _("Take and meld"),
        "putBack": _("Put back"),
        "meld": pgettext("button", "Meld"),
        "discard": pgettext("button", "Discard"),
    }


def events() -> dict[str, str]:
    return {
        "event_join": _("%(name)s sits down."),
        "event_leave": _("A player leaves the table."),
        "event_deal": _("Round %(number)s: %(name)s deals."),
        "event_draw_stock": _("%(name)s draws from the stock."),
        "event_draw_discard": _("%(name)s takes %(cards)s."),
        "event_meld": _("%(name)s melds %(cards)s."),
        "event_lay_off": _("%(name)s lays off %(cards)s."),
        "event_discard": _("%(name)s discards %(cards)s."),
        "event_pass": _("%(name)s passes."),
        "event_reshuffle": _("The discards are shuffled into a new stock."),
        "event_timeout": _("%(name)s has run out of time."),
        "event_round_end": _("Round %(number)s is over."),
        "event_resign": _("%(name)s resigns."),
        "event_abandon": _("%(name)s abandons the game."),
        "event_game_end": _("The match is over."),
        "event_rematch": _("A rematch is open."),
    }


def results() -> dict[str, str]:
    return {
        "roundOver": _("End of round %(number)s"),
        "wentOut": _("%(name)s went out."),
        "stockRanOut": _("The stock ran out."),
        "onTable": _("Table"),
        "inHand": _("Hand"),
        "bonus": _("Bonus"),
        "newTotal": _("Total: %(total)s"),
        "stepThrough": _("Step through this round"),
        "continue": _("Continue"),
        "lastRound": _("Last round"),
        "wins": _("%(name)s wins"),
        "youWin": _("You win!"),
        "noWinner": _("No winner"),
        "endedResigned": _("Everyone else resigned."),
        "rematch": _("Rematch"),
        "joinRematch": _("Join the rematch"),
        "toRematch": _("Go to the rematch"),
    }
