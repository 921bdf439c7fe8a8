"""Logging in and out, registering, and sign-in links."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from accounts import admission, problems, sessions
from accounts.authentication import account_or_none
from accounts.models import User
from accounts.pages.forms import LoginForm, RegisterForm, SwitchForm
from accounts.services import sign_in_links, users
from rami.web.decorators import action, public_page
from rami.web.forms import posted, showing_problems


@public_page
def log_in(request: HttpRequest) -> HttpResponse:
    form = LoginForm(posted(request), _guest(request))
    if form.is_valid():
        with showing_problems(request, form):
            user = users.check_credentials(request, form.cleaned_data["username"], form.cleaned_data["password"])
            _switch(request, user, form)
            return _onwards(request)
    return render(
        request, "accounts/login.html", {"form": form, "may_register": admission.may_register(_guest(request))}
    )


@public_page
def register(request: HttpRequest) -> HttpResponse:
    caller = account_or_none(request)
    if caller and not caller.is_guest:
        return redirect("account")
    if not admission.may_register(caller):
        raise problems.SignupsClosed
    form = RegisterForm(posted(request))
    if form.is_valid():
        with showing_problems(request, form):
            admission.admit_registration(request, caller)
            sessions.sign_in(request, users.register(**form.cleaned_data, caller=caller))
            messages.success(request, _("Your password is set. You can now log in from any phone."))
            return _onwards(request)
    return render(request, "accounts/register.html", {"form": form})


@public_page
def recover(request: HttpRequest, secret: str) -> HttpResponse:
    """Sign in with a one-use link. Only a POST uses it up: chat apps and cameras GET it to show a preview."""
    user = sign_in_links.find(secret).user
    guest = _guest(request)
    form = SwitchForm(posted(request), None if guest == user else guest)
    if not form.is_valid():
        return render(request, "accounts/recover.html", {"form": form, "account": user})
    _switch(request, sign_in_links.spend(secret), form)
    sessions.mark_recovered(request)
    if not user.is_guest:
        messages.info(request, _("Lost your password? For the next hour, your account page lets you choose a new one."))
    return redirect("home")


@action
def log_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("home")


def _guest(request: HttpRequest) -> User | None:
    user = account_or_none(request)
    return user if user and user.is_guest else None


def _switch(request: HttpRequest, user: User, form: SwitchForm) -> None:
    if guest := form.guest_to_bring():
        users.take_over(guest, user)
        messages.success(request, _("Your matches came along. To merge two clubs, open one from your account page."))
    sessions.sign_in(request, user)


def _onwards(request: HttpRequest) -> HttpResponse:
    target = request.GET.get("next", "")
    is_safe = target.startswith("/") and target.isprintable() and url_has_allowed_host_and_scheme(target, None)
    return redirect(target if is_safe else reverse("home"))
