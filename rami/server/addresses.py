"""The addresses at which other devices can reach this server."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 8000
# The private ranges, in order of how common they are on home networks.
HOME_NETWORKS = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines and VPNs have private addresses too, which no phone on the Wi-Fi can reach.
VIRTUAL = ("br-", "docker", "podman", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg")


@dataclass
class Listening:
    """Set as the server starts, since a request does not tell whether other interfaces are served too."""

    on_lan: bool = False


listening = Listening()


def remember_port(port: int) -> None:
    """Save the port for the commands that print links, which run in another process."""
    (settings.DATA_DIR / "last_port").write_text(str(port))


def last_port() -> int:
    try:
        return int((settings.DATA_DIR / "last_port").read_text())
    except (OSError, ValueError):
        return DEFAULT_PORT


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    found = [
        (_is_virtual(adapter.nice_name), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], [pair[1] not in network for network in HOME_NETWORKS]))
    return [str(address) for _virtual, address in found if not (address.is_loopback or address.is_link_local)]


def _is_virtual(interface: str) -> bool:
    return interface.lower().startswith(VIRTUAL) or "virtual" in interface.lower()


def shareable_url(request: HttpRequest, path: str) -> str:
    """An absolute URL that other devices can open: "localhost" is replaced by the LAN address, if that is served."""
    return f"{request.scheme}://{_host_for_phones(request) or request.get_host()}{path}"


def is_reachable_by_phones(request: HttpRequest) -> bool:
    return _host_for_phones(request) is not None


def _host_for_phones(request: HttpRequest) -> str | None:
    name, port = split_domain_port(request.get_host())
    if not _is_own(name):
        return request.get_host()
    if listening.on_lan and (found := lan_addresses()):
        return f"{found[0]}:{port}" if port else found[0]
    return None


def _is_own(name: str) -> bool:
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
