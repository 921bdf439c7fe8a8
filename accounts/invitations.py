from django.http import HttpRequest
from django.urls import reverse

from accounts.models import Invitation
from rami.server.addresses import shareable_url


def invitation_url(request: HttpRequest, invitation: Invitation) -> str | None:
    """The page to send someone to, or None when the secret can no longer be shown."""
    secret = invitation.secret
    return shareable_url(request, reverse("invitation", args=[secret])) if secret else None
