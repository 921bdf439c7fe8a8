"""The lessons: each can be played as taught, says true numbers, and leaves nothing behind."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone, translation

from rami import engine
from rami.rules import Rules
from rami.text import cards
from scoring.play.lessons import LESSONS
from scoring.play.models import Game
from scoring.play.pages.lessons import script
from scoring.play.services import lessons
from tests.client import ok, refused
from tests.play.helpers import act, at, let_bots_play, start, view
from tests.scoring.helpers import listed


def played(name):
    round_ = engine.set_up(Rules(), LESSONS[name].position)
    for action, _text in LESSONS[name].steps:
        round_ = engine.step(round_, 0, action)
    return round_


@pytest.mark.parametrize("name", LESSONS)
def test_each_step_is_known_by_its_hand_and_can_be_played(owner, name):
    game, (*steps, end) = {"id": lessons.start(owner.user, name).pk}, script(name)["steps"]
    for step in steps:
        assert view(owner, game)["you"]["hand"] == step["hand"]
        ok(act(owner, game, step["action"]))
    let_bots_play()
    now = view(owner, game)
    assert (now["you"]["hand"], now["status"] == "finished") == (end["hand"], name == "count")
    assert len({str(step["hand"]) for step in (*steps, end)}) == len(steps) + 1


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", LESSONS)
def test_a_step_names_only_cards_that_are_there(name, language):
    position = LESSONS[name].position
    there = (*position.hands[0], *position.discard_pile, position.stock[0], *(c for _, m in position.melds for c in m))
    with translation.override(language):
        named = re.findall(r"\w+[♠♥♦♣]", " ".join(str(text) for _action, text in LESSONS[name].steps))
        assert set(named) <= {cards.name(str(card)) for card in there}


def test_the_numbers_taught_are_the_engines():
    for name in ("meld", "lay-off"):
        assert f" {engine.points_on_table(played(name).view(), 0)} points" in str(LESSONS[name].moral)
    own, other = engine.scores(played("count"))
    assert f"{own.score} for you, and {other.melded_points} − {other.hand_points} = −{-other.score}" in str(
        LESSONS["count"].moral
    )


def test_a_lesson_waits_on_nobody_and_goes_at_the_next_or_after_a_day(owner, member):
    real = start(owner, bots=["easy"])
    first = lessons.start(owner.user, "turn")
    assert [each["id"] for each in ok(owner.get("turns/"))["games"]] == [real["id"]]
    assert [each["id"] for each in ok(owner.get("games/"))["results"]] == listed(member) == [real["id"]]
    refused(owner.post(at({"id": first.pk}, "rematch/")), 409, "lesson")
    second = lessons.start(owner.user, "meld")
    lessons.discard_earlier(owner.user, second)
    ok(owner.get(at({"id": first.pk})), 404)
    lessons.discard_old_lessons()
    assert set(listed(owner)) == {real["id"], str(second.pk)}
    Game.objects.update(created_at=timezone.now() - lessons.KEPT - timedelta(minutes=1))
    lessons.discard_old_lessons()
    assert listed(owner) == [real["id"]]
