"""Renaming, merging and linking a player. All three are on one page, and each takes only its own field."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from rami.text import names
from rami.web.forms import NameField
from scoring.models import Player
from scoring.templatetags.club_names import named_members


class _OneField(forms.Form):
    def __init__(self, data: QueryDict, **initial: Any) -> None:
        super().__init__(data if data.keys() & self.base_fields.keys() else None, initial=initial)


class RenameForm(_OneField):
    name = NameField(label=_("Name"), help_text=_("It changes in every match."))


class MergeForm(_OneField):
    into = forms.UUIDField(
        label=_("Same person as"),
        help_text=_("For one person entered under two names. You will see a preview first."),
        widget=forms.Select,
        error_messages=dict.fromkeys(["required", "invalid"], _("Choose a player from the list.")),
    )

    def __init__(self, data: QueryDict, player: Player) -> None:
        super().__init__(data)
        everyone = sorted(player.club.players.all(), key=names.alphabetical)
        self.others = [(each.pk, each.name) for each in everyone if each != player]
        self.fields["into"].widget.choices = [("", gettext("Choose…")), *self.others]


class LinkForm(_OneField):
    user = forms.UUIDField(
        label=_("Member's account"),
        help_text=_("That member's digital games will count for this player."),
        required=False,
        widget=forms.Select,
    )

    def __init__(self, data: QueryDict, player: Player, user: User) -> None:
        super().__init__(data, user=player.user_id)
        members = named_members(player.club)
        is_owner = any(member.is_owner and member.user == user for member, _name in members)
        self.is_allowed = is_owner or player.user_id in (None, user.pk)
        accounts = {player.user_id: str(player.user)} if player.user else {}
        accounts |= {member.user_id: name for member, name in members if is_owner or member.user == user}
        accounts[user.pk] = f"{accounts.get(user.pk, user)} {gettext('(you)')}"
        self.fields["user"].widget.choices = [("", gettext("Nobody")), *accounts.items()]
