"""Numbers as the scoreboard writes them: a true minus sign, and a dash where there is no figure."""

from django import template
from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _

register = template.Library()

NOTHING = "–"


@register.filter
def figure(value: float | None, places: int = 0) -> str:
    return NOTHING if value is None else floatformat(value, places).replace("-", "−")


@register.filter
def percent(rate: float | None) -> str:
    return NOTHING if rate is None else _("%(number)s%%") % {"number": figure(100 * rate)}
