"""The list of lessons, and what the card table needs to guide one."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from rami import engine
from rami.engine import writing
from rami.rules import Rules
from rami.web.decorators import public_read
from scoring.play.lessons import LESSONS
from scoring.play.pages.lobby import login_if_needed


@public_read
def learn(request: HttpRequest) -> HttpResponse:
    return login_if_needed(request) or render(request, "play/learn.html", {"lessons": LESSONS})


def script(name: str) -> dict[str, Any]:
    """Each step has the `hand` that it begins with, by which the table knows where the player is, even on a reload."""
    lesson, names = LESSONS[name], list(LESSONS)
    round_, steps = engine.set_up(Rules(), lesson.position), []
    for action, text in lesson.steps:
        steps.append({"hand": writing.texts(round_.hands[0]), "action": writing.write_action(action), "text": text})
        round_ = engine.step(round_, 0, action)
    number = names.index(name) + 1
    return {
        "name": name,
        "title": _("Lesson %(number)s of %(count)s") % {"number": number, "count": len(names)},
        "steps": [*steps, {"hand": writing.texts(round_.hands[0]), "text": lesson.moral}],
        "next": next(iter(names[number:]), None),
    }
