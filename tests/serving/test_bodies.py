import pytest

LIMIT = 256 * 1024


def padded(size):
    return b'{"entries": [{"melded": "7H 8H 9H", "hand": "4"}]}'.rjust(size)


def in_chunks(body):
    return (body[start : start + 5000] for start in range(0, len(body), 5000))


either_way = pytest.mark.parametrize("send", [bytes, in_chunks])


@either_way
def test_a_body_at_the_limit_is_read_whole(server, send):
    assert server.api("POST", "score/", send(padded(LIMIT)))["entries"][0]["score"] == 20


@either_way
@pytest.mark.parametrize("size", [LIMIT + 1, 20 * LIMIT])
def test_a_body_past_the_limit_is_refused(server, send, size):
    reply = server.request("POST", "score/", send(padded(size)))
    assert (reply.status, reply.json()["errors"][0]["code"]) == (413, "too_large")
