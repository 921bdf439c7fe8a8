"""Which names the server answers to.

Addresses and names that exist only on a home network are always accepted, since a laptop's address
changes. A public name must be listed, or a web site could point its own name here (DNS rebinding).
"""

import ipaddress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port, validate_host
from django.utils.translation import gettext_lazy as _

from rami.problems import Problem
from rami.web.error_pages import refuse
from rami.web.middleware import GetResponse

PRIVATE_NAMES = [".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test", ".fritz.box"]


class UnknownHost(Problem):
    code = "unknown_host"
    message = _(
        "This server does not answer to the name “%(host)s”. If you host it, set RAMI_PUBLIC_URL to its "
        "address, or add the name to RAMI_ALLOWED_HOSTS, and restart."
    )


def is_allowed(host: str) -> bool:
    try:
        ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return "." not in host or validate_host(host, [*PRIVATE_NAMES, *settings.PUBLIC_HOSTS])
    return True


def check_host(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        host, _port = split_domain_port(request.get_host())
        if not is_allowed(host):
            return refuse(request, UnknownHost(host=host))
        if settings.PUBLIC_URL:
            # Use the public host, since links are built from this header and proxies often rewrite it or drop the port.
            request.META["HTTP_HOST"] = urlsplit(settings.PUBLIC_URL).netloc
        return get_response(request)

    return middleware
