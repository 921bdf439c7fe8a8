from django import template
from django.conf import settings
from django.utils import translation

from rami.web import js_catalogue

register = template.Library()


@register.simple_tag
def catalogue_url() -> str:
    return js_catalogue.url(translation.get_language() or settings.LANGUAGE_CODE)
