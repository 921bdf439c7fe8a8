from django import template
from django.utils import translation

from rami.web import catalogue

register = template.Library()


@register.simple_tag
def catalogue_url() -> str:
    return catalogue.url(translation.get_supported_language_variant(translation.get_language()))
