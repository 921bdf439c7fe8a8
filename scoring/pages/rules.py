"""How to play: the standard game, or as one match plays it."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.authentication import account
from rami.rules import Rules
from rami.rules.points import point_table
from rami.web.decorators import private_page
from rami.web.forms import showing_problems
from scoring import access
from scoring.models import Match, Mode
from scoring.pages.house_rules import RulesChangeForm, sentences
from scoring.pages.scoreboard import board_url
from scoring.services import links, rule_changes


def _page(request: HttpRequest, rules: Rules, **context: Any) -> HttpResponse:
    context |= {"rules": rules, "points": point_table(rules), "sentences": sentences(rules)}
    return render(request, "scoring/rules.html", context)


def _match_page(request: HttpRequest, match: Match, **context: Any) -> HttpResponse:
    teams = list(match.seats.filter(left=False).values_list("team", flat=True))
    players = len(teams)
    rules = match.rules
    deal = {
        "decks": rules.decks_for(players),
        "jokers": rules.jokers_for(players),
        "cards": rules.hand_size_for(players),
    }
    return _page(request, rules, deal=deal, has_partners=teams[0] is not None, **context)


@require_safe
def standard_rules(request: HttpRequest) -> HttpResponse:
    return _page(request, Rules())


@require_safe
def linked_rules(request: HttpRequest, secret: str, id: UUID) -> HttpResponse:
    match = access.readable_match(links.find(secret), id)
    return _match_page(request, match, board_url=board_url(match, secret))


@private_page
def match_rules(request: HttpRequest, id: UUID) -> HttpResponse:
    user = account(request)
    match = access.readable_match(user, id)
    form = RulesChangeForm(request.POST or None, rules=match.rules)
    if form.is_valid():
        with showing_problems(request, form):
            effect = rule_changes.change_if_confirmed(user, id, form.changes(), request.POST.get("confirmed"))
            if effect:
                context = {"board_url": board_url(match), "form": form, "effect": effect}
                return render(request, "scoring/rules_effect.html", context)
            return redirect(board_url(match))
    return _match_page(
        request, match, board_url=board_url(match), rules_form=form if match.mode == Mode.TABLE else None
    )
