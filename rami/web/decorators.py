"""The kinds of page. None is cached: they show secrets, or depend on who is asking."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

View = Callable[..., HttpResponse]


def public_page(view: View) -> View:
    return never_cache(require_http_methods(["GET", "HEAD", "POST"])(view))


def private_page(view: View) -> View:
    return public_page(login_required(view))


def public_read(view: View) -> View:
    return never_cache(require_safe(view))


def private_read(view: View) -> View:
    return public_read(login_required(view))


def action(view: View) -> View:
    """A button's view, which acts on POST only. A GET, as from the browser's history, goes to the page above it."""

    @wraps(view)
    def on_post(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return view(request, **kwargs) if request.method == "POST" else redirect(_page_above(request.path))

    return private_page(on_post)


def _page_above(path: str) -> str:
    """For /matches/ID/seats/2/, that is /matches/ID/. For /logout/ it is the account page, which has its button."""
    parent = path.rstrip("/").rpartition("/")[0] + "/"
    if parent == "/":
        return reverse("account")
    return parent if is_valid_path(parent) else _page_above(parent)
