import io
import re
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po
from django.utils.translation.template import templatize

from tests.client import refused

ROOT = Path(__file__).parents[1]
KEYWORDS = DEFAULT_KEYWORDS | {f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")}
IN_TEMPLATES = {"parse_template_string": True}


@pytest.fixture(scope="module", params=["django", "djangojs"])
def domain(request):
    return request.param


@pytest.fixture(scope="module")
def french(domain):
    with (ROOT / f"rami/locale/fr/LC_MESSAGES/{domain}.po").open("rb") as file:
        return {(message.id, message.context): message for message in read_po(file) if message.id}


def scripts():
    return (path.read_text("utf-8") for path in (ROOT / "rami/static").rglob("*.js"))


def sources():
    for package in ("rami", "accounts", "scoring"):
        yield from (path.read_text(encoding="utf-8") for path in (ROOT / package).rglob("*.py"))
    for path in (ROOT / "templates").rglob("*.html"):
        # What is left of a template is not valid Python, but its gettext calls are.
        calls = re.findall(
            r"(?:\w*gettext|\b_)\((?:u?(?:'(?:\\.|[^'])*'|\"(?:\\.|[^\"])*\")(?:, )?)+",
            templatize(path.read_text("utf-8")),
        )
        yield "\n".join(f"{call}{'1' if call.endswith(' ') else ''})" for call in calls)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_the_catalogue_holds_exactly_the_messages_in_use(french, domain):
    language, texts = ("python", sources()) if domain == "django" else ("javascript", scripts())
    used = {
        (message, context)
        for source in texts
        for _line, message, _comments, context in extract(
            language, io.BytesIO(source.encode()), KEYWORDS, options=IN_TEMPLATES
        )
    }
    assert used == set(french), "run `make messages`, then translate"


def test_every_message_is_translated_with_the_same_placeholders(french):
    for message in french.values():
        assert not message.fuzzy, message.id
        for english, translated in zip(forms(message.id), forms(message.string), strict=True):
            assert translated, english
            assert set(re.findall(r"%\(\w+\)s", english)) == set(re.findall(r"%\(\w+\)s", translated)), english


def test_a_refusal_is_in_the_callers_language_and_notation(anonymous):
    request = {"entries": [{"player": "Chloé", "melded": "R R R", "hand": "R R"}], "notation": "fr"}
    error = refused(anonymous.post("score/", request, HTTP_ACCEPT_LANGUAGE="fr-FR"), 400, "too_many_copies")
    assert error["detail"].startswith("Chloé\u00a0: Trop de cartes de rang R")
    assert error["meta"]["card"] == "K"
