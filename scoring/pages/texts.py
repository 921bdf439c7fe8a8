"""The words that the match page's scripts show."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


def letters() -> dict[str, str]:
    return {
        "J": pgettext("jack", "J"),
        "Q": pgettext("queen", "Q"),
        "K": pgettext("king", "K"),
        "JK": pgettext("joker", "Jk"),
    }


def board() -> dict[str, str]:
    return {
        "deal": _("Round %(number)s: %(name)s deals %(cards)s cards each."),
        "deals": _("deals"),
        "toGo": _("%(points)s to go"),
        "reached": _("%(target)s reached"),
        "left": _("has left"),
        "count": _("Count round %(number)s"),
        "resume": _("Continue round %(number)s"),
        "wins": _("%(name)s wins"),
        "winsOnceSent": _("%(name)s wins, as soon as the unsent rounds reach the server."),
        "noWinner": _("No winner"),
        "endedAt": _("Decided in round %(number)s."),
        "endedEarly": _("The match was ended early."),
        "endedResigned": _("Everyone else resigned."),
        "endedImported": _("From an imported score sheet."),
        "resigned": _("resigned"),
        "chart": _("Each player's total, round by round"),
        "roundColumn": _("Round"),
        "round": _("Round %(number)s"),
        "unsentRound": _("Round %(number)s (unsent)"),
        "satOut": _("Sat out"),
        "stepThrough": _("Step through this round"),
        "correct": _("Correct"),
        "remove": _("Remove"),
        "close": _("Close"),
        "confirmRemove": _("Remove round %(number)s? Its scores come off the totals."),
    }


def keypad() -> dict[str, str]:
    return {
        "table": _("Table"),
        "hand": _("Hand"),
        "joker": _("Joker"),
        "cards": _("Cards"),
        "minus": _("Minus"),
        "next": _("Next"),
        "save": _("Save"),
        "wentOut": _("Went out"),
        "noCards": _("No cards left"),
        "tableHint": _("Tap each card they laid down."),
        "typedScore": _("Score for this round"),
        "cardsSetAside": _("In place of the cards entered (%(score)s). “Cards” brings them back."),
        "removeCard": _("Remove %(card)s"),
        "sitOut": _("Sits out"),
        "playRound": _("Plays"),
        "sitsOut": _("%(name)s sits this round out."),
        "needsHand": _("What is left in %(name)s's hand? Tap the cards, or “Went out”, or “No cards left”."),
        "needsScore": _("%(name)s has no score yet. Type one: 0 counts."),
        "outWithCards": _("A player who went out holds no cards. Tap those in the hand to remove them."),
        "fifth": _("%(name)s has a fifth %(card)s, and one deck has only four. Tap a card to remove it."),
        "twoDecks": _("We play with two decks"),
        "askForTwoDecks": _("Playing with two decks? A club member can say so in the match's rules."),
        "confirmClear": _("Clear what you have entered for this round?"),
        "discard": _("Clear"),
    }


def network() -> dict[str, str]:
    return {
        "offline": _("No connection to the server. Trying again…"),
        "unsent": _("Unsent rounds: %(count)s. They are safe on this phone, and the totals include them."),
        "refused": _("Round %(number)s is not saved yet. %(why)s"),
        "shutOut": _("This match was deleted, or you no longer have access to it."),
        "shutOutUnsent": _(
            "You no longer have access to this match, and this phone holds unsent rounds. "
            "Get a new link to keep score, and open it here to send them."
        ),
        "correctionLeft": _("Your correction of round %(number)s is not saved."),
        "draftOvertaken": _("You had begun entering round %(number)s, but the match has moved on."),
        "open": _("Open it"),
        "needsServer": _("That needs the server, which is not answering. Try again in a moment."),
        "correctionKept": _("The server is not answering. Your correction is kept here: save it again in a moment."),
        "changedMeanwhile": _("Someone has just changed this round. Look at it again first."),
        "rival": _("Another phone saved round %(number)s differently"),
        "compare": _("Compare and choose"),
        "player": _("Player"),
        "theirs": _("Theirs"),
        "mine": _("Mine"),
        "keepTheirs": _("Keep theirs"),
        "useMine": _("Use mine instead"),
        "keepBoth": _("Keep both: mine is the next round"),
        "later": _("Decide later"),
    }
