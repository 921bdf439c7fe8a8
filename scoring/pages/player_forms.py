"""Renaming, merging and linking a player. All three are on one page, and each takes only its own field."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Membership
from accounts.templatetags.club_names import named_members
from rami.web.forms import NameField
from scoring.models import Player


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
        self.others = list(player.club.players.exclude(pk=player.pk).order_by("name_key").values_list("pk", "name"))
        self.fields["into"].widget.choices = [("", gettext("Choose…")), *self.others]


class LinkForm(_OneField):
    user = forms.UUIDField(
        label=_("Member's account"),
        help_text=_("That member's digital games will count for this player."),
        required=False,
        widget=forms.Select,
    )

    def __init__(self, data: QueryDict, player: Player, own: Membership) -> None:
        super().__init__(data, user=player.user_id)
        self.is_allowed = own.is_owner or player.user_id in (None, own.user_id)
        members = {member.user_id: name for member, name in named_members(player.club)}
        accounts = {player.user_id: str(player.user)} if player.user else {}
        accounts |= {user_id: name for user_id, name in members.items() if own.is_owner}
        accounts[own.user_id] = f"{members.get(own.user_id, own.user)} {gettext('(you)')}"
        self.fields["user"].widget.choices = [("", gettext("Nobody")), *accounts.items()]
