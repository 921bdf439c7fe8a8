"""`{% form_token %}`, which takes the place of `{% csrf_token %}` in every form that posts."""

from uuid import uuid4

from django import template
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.html import format_html_join

register = template.Library()

SUBMISSION = "form_submission"
ACCOUNT = "form_account"
PAGE = "form_page"


@register.simple_tag(takes_context=True)
def form_token(context: template.RequestContext, *, any_account: bool = False) -> str:
    """The hidden fields. `any_account` is for a form that must work whoever is logged in by then, or if nobody is."""
    request = context.request
    fields = {"csrfmiddlewaretoken": get_token(request), SUBMISSION: str(uuid4())}
    if request.user.is_authenticated and not any_account:
        fields |= {ACCOUNT: str(request.user.pk), PAGE: request.get_full_path()}
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields.items())


def posted_field(request: HttpRequest, name: str) -> str:
    """One of those fields, or "" if it was not posted. The API's bodies are left for its own parsers to read."""
    is_form = request.method == "POST" and not request.path_info.startswith("/api/")
    return request.POST.get(name, "") if is_form else ""
