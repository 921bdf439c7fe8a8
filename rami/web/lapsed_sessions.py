"""A form acts only for the account that its page was drawn for."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from rami.problems import Conflict, Problem
from rami.web.error_pages import refuse
from rami.web.form_token import ACCOUNT, PAGE, posted_field
from rami.web.middleware import GetResponse


class LoggedOut(Problem):
    status_code = 401
    code = "not_authenticated"
    message = _("You are no longer logged in, so nothing was done. Log in, then try again.")


class OtherAccount(Conflict):
    code = "other_account"
    message = _("That page was opened with another account, so nothing was done. Log in, then try again.")


def check_account(get_response: GetResponse) -> GetResponse:
    """Runs before the CSRF check, which a browser that has lost all its cookies would fail."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        drawn_for = posted_field(request, ACCOUNT)
        if not drawn_for or drawn_for == str(request.user.pk):
            return get_response(request)
        problem = OtherAccount() if request.user.is_authenticated else LoggedOut()
        # A script cannot see where a redirect leads, and would take it for success.
        if request.headers.get("X-Requested-With") == "fetch":
            return refuse(request, problem)
        messages.error(request, str(problem.detail))
        # The login page checks that this is one of our own addresses.
        return redirect_to_login(posted_field(request, PAGE))

    return middleware
