import pytest

from tests.client import ok, refused


@pytest.mark.parametrize("host", ["localhost:8000", "192.168.1.20:8000", "[::1]:8000", "laptop", "Laptop.local."])
def test_home_names_need_no_setting(anonymous, host):
    ok(anonymous.get("rulesets/", HTTP_HOST=host))


@pytest.mark.parametrize("host", ["rami.example", "localhost.rami.example", "127.0.0.1.rami.example"])
def test_a_public_name_must_be_listed(anonymous, settings, host):
    assert refused(anonymous.get("rulesets/", HTTP_HOST=host), 400, "unknown_host")["meta"] == {"host": host}
    settings.PUBLIC_HOSTS = [host]
    ok(anonymous.get("rulesets/", HTTP_HOST=host))


@pytest.mark.parametrize("host", ["a b", "a@b", "[::1", "\xff"])
def test_a_malformed_host_is_refused(anonymous, host):
    refused(anonymous.get("rulesets/", HTTP_HOST=host), 400, "bad_request")
