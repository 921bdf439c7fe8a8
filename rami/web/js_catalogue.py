"""The scripts' translations: Django's JavaScript catalogue, at an address that browsers can cache for good.

The address holds the language and a hash of the content, as a static file's does, so an upgrade changes it.
"""

from functools import cache
from hashlib import sha256

from django import template
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

register = template.Library()

YEAR = 365 * 24 * 3600


@cache
def _script(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog(packages=["rami"]).get(HttpRequest()).content


def _digest(language: str) -> str:
    return sha256(_script(language)).hexdigest()[:12]


@register.simple_tag
def catalogue_url() -> str:
    language = translation.get_language() or settings.LANGUAGE_CODE
    return reverse("catalogue", args=[language, _digest(language)])


@require_safe
@gzip_page
@cache_control(public=True, max_age=YEAR, immutable=True)
def catalogue(request: HttpRequest, language: str, digest: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES) or digest != _digest(language):
        raise Http404
    return HttpResponse(_script(language), "text/javascript; charset=utf-8", headers={"Content-Language": language})
