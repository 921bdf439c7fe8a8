"""/table/, the page that keeps score with no server, and what a phone fetches beforehand so that it can."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import translation
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from accounts import admission
from accounts.authentication import account_or_none
from accounts.models import User
from accounts.services import users
from accounts.sessions import sign_in
from rami import vision
from rami.rules import Rules
from rami.rules.points import point_table
from rami.web.decorators import public_read
from rami.web.js_catalogue import YEAR
from scoring.models import Mode, Status
from scoring.pages.forms import StartForm
from scoring.pages.house_rules import RulesForm, every_sentence
from scoring.queries import habits
from scoring.queries.history import History

# How many of its matches in play a phone takes along.
MOST_MATCHES = 5
# The folders of the modules that the page's scripts import. Those for photos need the server anyway.
MODULES = ("rami/js/match", "rami/js/shared")


def screens() -> dict[str, Any]:
    """The context of the start form, the rules and the keypad, which a match's own page holds too."""
    rules = Rules()
    forms = {"form": StartForm(), "rules_form": RulesForm(None, rules=rules)}
    rules_text = {"rules": rules, "points": point_table(rules), "every_sentence": every_sentence()}
    return forms | rules_text | {"reads_photos": vision.available()}


def _render(version: str) -> str:
    """Without a request, so that nothing in it can depend on who asks."""
    return render_to_string("scoring/match.html", screens() | {"page": {"version": version}})


@cache
def _edition(language: str | None) -> dict[str, Any]:
    """Every file that the page needs in the current language, and a version that changes with any of them."""
    page = _render("")
    modules = [
        static(f"{folder}/{path.name}") for folder in MODULES for path in Path(str(finders.find(folder))).glob("*.js")
    ]
    linked = re.findall(r'<(?!link rel="apple)[^>]*(?:href|src)="(/(?:static|catalogue)/[^"]+)"', page)
    files = sorted({*modules, *linked})
    return {"version": sha256(f"{page}{files}".encode()).hexdigest()[:12], "files": files}


@require_safe
@gzip_page
@cache_control(private=True, max_age=YEAR)
def table(request: HttpRequest) -> HttpResponse:
    """Over plain HTTP, only the browser's ordinary cache can open it with the server away. `data` tells of upgrades."""
    return HttpResponse(_render(_edition(translation.get_language())["version"]))


@gzip_page
@public_read
@ensure_csrf_cookie
def data(request: HttpRequest) -> HttpResponse:
    """Copies of the page cached by earlier releases ask for this too: add fields, and never remove one."""
    user = account_or_none(request)
    mine = {"account": _account(user) if user else None, "playing": _playing(user) if user else []}
    return JsonResponse(_edition(translation.get_language()) | mine)


def _account(user: User) -> dict[str, Any]:
    return {
        "id": user.pk,
        "isGuest": user.is_guest,
        "club": user.default_club_id,
        "regulars": habits.known_players(user.default_club_id),
        "rules": habits.last_rules(user.default_club_id).options(),
    }


def _playing(user: User) -> list[Any]:
    in_play = History.of_user(user).narrowed(status=Status.PLAYING, mode=Mode.TABLE)
    return list(in_play.newest(MOST_MATCHES).values("id", "version"))


@require_POST
@never_cache
def guest(request: HttpRequest) -> HttpResponse:
    """Sign in a new guest, to receive the matches of a phone that has never had an account."""
    if account_or_none(request) is None:
        admission.admit_guest(request)
        sign_in(request, users.create_guest())
    return JsonResponse({})


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, since a service worker controls only the addresses under its own."""
    return HttpResponse(Path(str(finders.find("rami/js/service-worker.js"))).read_bytes(), "text/javascript")
