"""Getting a token, and giving it up."""

from contextlib import suppress

from django.contrib import auth
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import admission, problems
from accounts.api import serializers
from accounts.authentication import account_or_none
from accounts.models import Token, User
from accounts.services import users
from rami.api.schema import route
from rami.api.serializers import Nothing

CREDENTIALS = {"username": "anne", "password": "seven of hearts"}


def _signed_in(user: User) -> Response:
    _token, secret = users.issue_token(user)
    return Response(serializers.SignedIn({"token": secret, "user": user}).data, status=201)


def keep_session(request: Request, user: User) -> None:
    """Keep the current session logged in after a password change, which ends the account's other sessions."""
    if request.auth is None and request.user.is_authenticated:
        request._request.user = user
        auth.update_session_auth_hash(request._request, user)


class GuestView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @route(
        "create_guest",
        {201: serializers.SignedIn},
        body=serializers.NewGuest,
        refusals=[problems.GuestsClosed],
        example={"name": "Anne"},
    )
    def post(self, request: Request) -> Response:
        """Make an account with no password, to start at once. Keep the token: a guest cannot log in."""
        data = serializers.NewGuest.read(request.data)
        admission.admit_guest(request)
        return _signed_in(users.create_guest(**data))


class RegisterView(APIView):
    permission_classes = (AllowAny,)

    @route(
        "register",
        {201: serializers.SignedIn},
        body=serializers.Credentials,
        refusals=[
            problems.UsernameTaken,
            problems.WeakPassword,
            problems.AlreadyRegistered,
            problems.LockedOut,
            problems.SignupsClosed,
        ],
        example=CREDENTIALS,
    )
    def post(self, request: Request) -> Response:
        """Make an account. Sent by a guest, this upgrades that account and keeps everything."""
        credentials = serializers.Credentials.read(request.data)
        caller = account_or_none(request)
        if caller and users.is_registered_as(request._request, caller, **credentials):
            return _signed_in(caller)
        admission.admit_registration(request, caller)
        user = users.register(**credentials, caller=caller)
        keep_session(request, user)
        return _signed_in(user)


class LoginView(APIView):
    permission_classes = (AllowAny,)

    def perform_authentication(self, request: Request) -> None:
        """Ignore an invalid token: a client logging in after its token was revoked often still sends the old one."""
        with suppress(AuthenticationFailed):
            super().perform_authentication(request)

    @route(
        "log_in",
        {200: serializers.LoggedIn},
        body=serializers.Credentials,
        refusals=[problems.WrongCredentials, problems.LockedOut],
        example=CREDENTIALS,
    )
    def post(self, request: Request) -> Response:
        """Get a new token. Five wrong passwords lock that name, from that address, for 15 minutes."""
        guest = account_or_none(request)
        user = users.check_credentials(request._request, **serializers.Credentials.read(request.data))
        offer = None
        if guest and guest.is_guest:
            clubs = guest.memberships.select_related("club")
            offer = {"ticket": users.offer_ticket(guest, user), "clubs": clubs}
        _token, secret = users.issue_token(user)
        return Response(serializers.LoggedIn({"token": secret, "user": user, "bring_along": offer}).data)


class LogoutView(APIView):
    @route("log_out", {204: None})
    def post(self, request: Request) -> Response:
        """Revoke the token, or end the session, that this request came with."""
        Nothing.read(request.data)
        if isinstance(request.auth, Token):
            request.auth.delete()
        else:
            auth.logout(request._request)
        return Response(status=204)
