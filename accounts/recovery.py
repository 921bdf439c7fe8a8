"""A sign-in link, printed in the host's terminal."""

import io

import segno
from django.conf import settings
from django.core.management.base import OutputWrapper
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import sign_in_links
from rami.server.addresses import lan_addresses, last_port


def print_sign_in(stdout: OutputWrapper, user: User, url: str | None = None) -> None:
    """Print a link and its QR code. The address is `url`, else the public URL, else this machine's and last port."""
    path = reverse("recover", args=[sign_in_links.issue(user)])
    url = url or settings.PUBLIC_URL
    links = _guesses() if not url else [(_("In a browser:"), url.rstrip("/"))]
    minutes = int(sign_in_links.LIFETIME.total_seconds()) // 60
    stdout.write(
        _("This link signs in as %(name)s. It works once, within %(minutes)s minutes.")
        % {"name": user, "minutes": minutes}
    )
    stdout.write(_qr_code(links[0][1] + path))
    for label, address in links:
        stdout.write(f"{label}\n  {address}{path}")


def _guesses() -> list[tuple[str, str]]:
    places = [(_("On a phone, while “rami serve --lan” runs:"), host) for host in lan_addresses()[:1]]
    places.append((_("On this computer:"), "127.0.0.1"))
    return [(label, f"http://{host}:{last_port()}") for label, host in places]


def _qr_code(link: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True)
    return drawing.getvalue()
