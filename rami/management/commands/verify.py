import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from rami.api.parsers import Unreadable, read_json
from rami.engine import record
from rami.management import base
from rami.rules import Refusal
from rami.text import decoding

FAULTS = {
    "not_a_record": _("This is not a game's record. Save the reply of GET /api/v1/games/{id}/record/."),
    "newer_format": _("This record has format %(format)s, and this version reads format %(known)s. Upgrade Rami 500."),
    "malformed": _("The field “%(field)s” is missing or malformed."),
    "impossible_game": _("No game can have these rules and players (%(rule)s)."),
    "out_of_order": _("It is numbered %(found)s: a round is missing or out of order."),
    "wrong_dealer": _("It was not for seat %(found)s to deal."),
    "wrong_commitment": _("The secret does not match the commitment."),
    "wrong_deal": _("The cards dealt are not those that the secret gives."),
    "impossible_position": _("No game can start from this position (%(rule)s)."),
    "illegal_action": _("The rules refuse this action (%(rule)s)."),
    "unfinished": _("The actions stop before the round is over."),
    "wrong_ending": _("The ending is wrong: the replay gives %(expected)s."),
    "wrong_scores": _("The scores are wrong: the replay gives %(expected)s."),
}


class Command(base.Command):
    help = "Replay a game's record: check each shuffle, action and score."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="The reply of games/{id}/record/, or - for standard input.")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        count = 0
        try:
            for replayed in record.replay(_read(file)):
                self.stdout.write(_line(replayed))
                count += 1
        except Refusal as refusal:
            raise CommandError(_fault(refusal)) from None
        if not count:
            self.stdout.write(gettext("No round is over yet, so there is nothing to check."))
            return
        verdict = ngettext(
            "%(count)s round verified. Compare its commitment with the one shown at the deal.",
            "%(count)s rounds verified. Compare each commitment with the one shown at the deal.",
            count,
        )
        self.stdout.write(verdict % {"count": count})


def _read(file: str) -> Any:
    try:
        raw = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        message = gettext("Cannot read %(file)s (%(cause)s).")
        raise CommandError(message % {"file": file, "cause": error.strerror}) from None
    try:
        text, _encoding = decoding.decode(raw)
        return read_json(text)
    except Unreadable:
        message = gettext("%(file)s is not valid JSON, or repeats a field. Download the record again.")
        raise CommandError(message % {"file": file}) from None


def _line(replayed: record.Replayed) -> str:
    if replayed.shuffled:
        line = gettext("Round %(number)s: commitment %(commitment)s, scores %(scores)s")
    else:
        line = gettext("Round %(number)s: commitment %(commitment)s, scores %(scores)s (a set position, not shuffled)")
    return line % replayed._asdict()


def _fault(refusal: Refusal) -> str:
    facts = {**refusal.facts, "fault": FAULTS[refusal.code] % refusal.facts}
    if "action" in facts:
        return gettext("Round %(round)s, action %(action)s: %(fault)s") % facts
    return gettext("Round %(round)s: %(fault)s") % facts if "round" in facts else str(facts["fault"])
