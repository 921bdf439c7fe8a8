from io import StringIO

import ifaddr
import pytest

from rami.management.commands.serve import Command
from rami.server import addresses
from tests.server import Server


@pytest.fixture
def interfaces(monkeypatch):
    def set_to(**found):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return set_to


def invitation():
    printed = StringIO()
    Command(stdout=printed).invite_phones(8000)
    return printed.getvalue()


def test_the_home_address_comes_first(interfaces):
    interfaces(
        lo="127.0.0.1", virbr0="192.168.122.1", eth0="10.0.0.5", eth1="169.254.1.1", wlan0="192.168.1.20",
        eth2=("fd00::2", 0, 0),
    )  # fmt: skip
    assert addresses.lan_addresses() == ["192.168.1.20", "10.0.0.5", "192.168.122.1"]


@pytest.mark.parametrize(
    ("host", "on_lan", "shared", "reachable"),
    [
        ("localhost:8000", True, "192.168.1.20:8000", True),
        ("127.0.0.1:8000", True, "192.168.1.20:8000", True),
        ("[::1]", True, "192.168.1.20", True),
        ("localhost:8000", False, "localhost:8000", False),
        ("laptop.local:8000", True, "laptop.local:8000", True),
    ],
)
def test_a_shared_url_is_one_that_phones_can_open(rf, monkeypatch, interfaces, host, on_lan, shared, reachable):
    interfaces(wlan0="192.168.1.20")
    monkeypatch.setattr(addresses.listening, "on_lan", on_lan)
    request = rf.get("/", headers={"Host": host})
    assert addresses.shareable_url(request, "/t/abc/") == f"http://{shared}/t/abc/"
    assert addresses.is_reachable_by_phones(request) == reachable


def test_the_banner_has_the_address_and_a_qr_code(interfaces):
    interfaces(wlan0="192.168.1.20")
    assert "http://192.168.1.20:8000/" in invitation()
    assert "█" in invitation()


def test_the_banner_says_when_there_is_no_network(interfaces):
    interfaces(lo="127.0.0.1")
    assert invitation().startswith("No network was found")


def test_a_link_made_on_loopback_carries_the_address_in_the_banner(tmp_path):
    with Server(tmp_path, "--lan") as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert server.banner.endswith("Press Ctrl-C to stop.\n")
        token = server.guest()
        match = server.api("POST", "matches/", {"players": ["Anne", "Bruno"]}, token=token)
        link = server.api("POST", f"matches/{match['id']}/links/", {"kind": "watch"}, token=token)
    root = f"http://{[*addresses.lan_addresses(), '127.0.0.1'][0]}:{server.port}/"
    assert root in server.banner
    assert link["url"] == f"{root}t/{link['secret']}/"
