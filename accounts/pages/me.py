"""The visitor's own account."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts import sessions
from accounts.authentication import account
from accounts.pages.forms import NameForm, NewPasswordForm, PasswordForm
from accounts.services import clubs, users
from rami.web.decorators import action, private_page
from rami.web.forms import posted, showing_problems


@private_page
def account_page(request: HttpRequest) -> HttpResponse:
    user = account(request)
    form = NameForm(posted(request), initial={"name": user.name})
    if form.is_valid():
        users.change(user, {"name": form.cleaned_data["name"]})
        messages.success(request, _("Name saved."))
        return redirect("account")
    own = clubs.clubs_of(user).order_by("sort_key")
    return render(request, "accounts/account.html", {"form": form, "account": user, "clubs": own})


@private_page
def change_password(request: HttpRequest) -> HttpResponse:
    user = account(request)
    if user.is_guest:
        return redirect("register")
    recovered = sessions.just_recovered(request)
    form = (NewPasswordForm if recovered else PasswordForm)(posted(request))
    if form.is_valid():
        with showing_problems(request, form):
            if not recovered:
                users.confirm_password(request, user, form.cleaned_data["current_password"], "current_password")
            users.set_password(user, form.cleaned_data["password"])
            auth.update_session_auth_hash(request, user)
            sessions.end_recovery(request)
            messages.success(request, _("Password changed."))
            return redirect("account")
    return render(request, "accounts/password.html", {"form": form})


@action
def delete_account(request: HttpRequest) -> HttpResponse:
    users.delete_account(account(request))
    request.session.flush()
    messages.success(request, _("Your account was deleted."))
    return redirect("home")
