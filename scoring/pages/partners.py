"""Choosing sides on the start form, by how the partners sit."""

import json

from django import forms
from django.utils.translation import gettext_lazy as _

_TABLES = (4, 6, 8)

# For each way to sit and each number of players: the seats of each side.
TEAMS = {
    "opposite": {players: [[seat, seat + players // 2] for seat in range(players // 2)] for players in _TABLES},
    "beside": {players: [[seat, seat + 1] for seat in range(0, players, 2)] for players in _TABLES},
    "alternate": {players: [list(range(first, players, 2)) for first in (0, 1)] for players in _TABLES},
}
_CHOICES = [
    ("", _("None: everyone plays alone")),
    ("opposite", _("Pairs, sitting opposite")),
    ("beside", _("Pairs, side by side")),
    ("alternate", _("Two sides, every other seat")),
]


class PartnersField(forms.ChoiceField):
    """It carries `TEAMS` for the scripts, which name the sides in its hint and can start a match with no server."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Partners"),
            help_text=_("For 4, 6 or 8 players."),
            choices=_CHOICES,
            required=False,
            widget=forms.Select({"data-teams": json.dumps(TEAMS, separators=(",", ":"))}),
        )
