"""`Authorization: Link SECRET`. Each kind of link is accepted only by the views that name it, and is 401 elsewhere."""

from typing import Any

from django.contrib.auth.models import AnonymousUser
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import authentication, exceptions, permissions
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.authentication import BearerAuthentication, SessionAuthentication, account
from rami.database.secret_links import SecretLink
from scoring import access, problems
from scoring.models import Link
from scoring.services import links, standings_links


class LinkAuthentication(authentication.BaseAuthentication):
    def find(self, secret: str) -> SecretLink:
        return links.find(secret)

    def authenticate(self, request: Request) -> tuple[AnonymousUser, SecretLink] | None:
        scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "link":
            return None
        try:
            return AnonymousUser(), self.find(secret)
        except problems.UnknownLink as unknown:
            raise exceptions.AuthenticationFailed(unknown.word()) from None


class LinkScheme(OpenApiAuthenticationExtension):
    target_class = LinkAuthentication
    name = "link"
    description = "`Link SECRET`, from `matches/{id}/links/`. It reads its matches; a scoring link writes rounds."

    def get_security_definition(self, auto_schema: Any) -> dict[str, Any]:
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": self.description}


class StandingsLinkAuthentication(LinkAuthentication):
    def find(self, secret: str) -> SecretLink:
        return standings_links.find(secret)


class StandingsLinkScheme(LinkScheme):
    target_class = StandingsLinkAuthentication
    name = "standingsLink"
    description = "`Link SECRET`, from `clubs/{id}/links/`. It reads that club's standings."


class HasAccountOrLink(permissions.BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.successful_authenticator is not None


class SharedView(APIView):
    """A route that also accepts a share link. Under a match, `scoring.access` decides what the link may do."""

    # The link is tried before the session: its holder may also be logged in, to an account that cannot see the match.
    authentication_classes = (BearerAuthentication, LinkAuthentication, SessionAuthentication)
    permission_classes = (HasAccountOrLink,)


def caller(request: Request) -> access.Caller:
    auth: object = request.auth
    return auth if isinstance(auth, Link) else account(request)
