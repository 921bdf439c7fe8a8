"""Each line of the table of options reaches the API, the form, the rules page and the docs."""

import re
from pathlib import Path

import pytest
from django.utils import translation

from rami.rules import PRESETS, Rules
from rami.rules.rulesets import OPTIONS, PRESET_NAMES
from scoring.pages.house_rules import RulesForm, differences
from tests.client import ok
from tests.scoring.helpers import at

STANDARD = Rules().options()


def other_value(name):
    return next(value for value in reversed(OPTIONS[name].allowed[:3]) if value != STANDARD[name])


@pytest.mark.parametrize("name", OPTIONS)
def test_the_api_takes_it_and_the_rules_page_tells_of_it(owner, match, client, name):
    def told():
        """Without the form, which would differ whatever the page said."""
        page = client.get(f"/matches/{match['id']}/rules/").content.decode()
        return re.search(r"</details>(.*)</main>", page, re.S)[1]

    client.force_login(owner.user, "django.contrib.auth.backends.ModelBackend")
    before = told()
    assert told() == before
    assert ok(owner.patch(at(match), {"rules": {name: other_value(name)}}))["rules"][name] == other_value(name)
    assert told() != before


@pytest.mark.parametrize("name", OPTIONS)
def test_the_form_takes_it_and_the_summary_names_it(name):
    wanted = STANDARD | {name: other_value(name)}
    posted = {key: str(value) for key, value in wanted.items() if value is not None and value is not False}
    form = RulesForm(posted, rules=Rules())
    assert form.is_valid(), form.errors
    assert form.cleaned_data == wanted
    with translation.override("en"):
        [difference] = differences(Rules(**wanted))
    assert difference.startswith(OPTIONS[name].label)


def test_the_docs_list_every_option_and_preset():
    docs = (Path(__file__).parents[3] / "docs/rules.md").read_text("utf-8")
    assert [name for name in (*OPTIONS, *PRESETS) if f"`{name}`" not in docs] == []
    assert PRESET_NAMES.keys() == PRESETS.keys()
