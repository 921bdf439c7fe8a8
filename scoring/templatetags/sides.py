"""A match's players as its pages list them: partners together, with one total."""

from django import template

from scoring.models import Match
from scoring.queries import sides

register = template.Library()


@register.filter(name="sides")
def sides_of(match: Match) -> list[sides.Side]:
    return sides.of(match.seats.all())
