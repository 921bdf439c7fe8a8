"""POST photos/. What the model reads is tested in tests/vision/."""

import os
import subprocess
import sys
import tempfile
import threading

import pytest
from PIL import Image

from rami import vision
from rami.uploads.budget import Budget
from rami.vision import pictures, recognition
from rami.vision.results import FoundCard, Reading
from rami.web.body_limits import MOST_BYTES, MOST_PHOTO_BYTES
from scoring import photos
from tests.client import ok, refused
from tests.photos.sending import blank, encoded, send
from tests.server import PATIENCE, ROOT, environment


@pytest.fixture
def asked(monkeypatch):
    """Reads photos in this process, where each shows the same two cards. Lists what the recogniser was given."""
    calls = []

    def read_cards(picture, decks):
        calls.append((picture.size, decks))
        cards = FoundCard("7H", True, 0, ((10, 20), (30, 40))), FoundCard(None, False, 1, ((5, 5),))
        return Reading(*picture.size, cards)

    monkeypatch.setattr(recognition, "read_cards", read_cards)
    monkeypatch.setattr(Budget, "call", lambda _budget, function, *args: function(*args))
    return calls


def test_cards_are_placed_in_the_whole_upright_picture(owner, asked):
    assert ok(send(owner, blank((3200, 400), orientation=6), decks=2)) == {
        "width": 400,
        "height": 3200,
        "cards": [
            {"card": "7H", "sure": True, "group": 0, "at": [[20, 40], [60, 80]]},
            {"card": None, "sure": False, "group": 1, "at": [[10, 10]]},
        ],
    }
    ok(send(owner, blank()))
    assert asked == [((200, 1600), 2), ((64, 48), 1)]


def test_the_largest_photo_never_reaches_the_disk(owner, asked, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "no such folder"))
    ok(send(owner, blank().ljust(MOST_PHOTO_BYTES)))


@pytest.mark.parametrize("excess", [1, MOST_BYTES])
def test_a_larger_one_is_refused(owner, excess):
    error = refused(send(owner, bytes(MOST_PHOTO_BYTES + excess)), 413, "too_large")
    assert (error["attr"], error["meta"]) == ("file", {"limit": pictures.MOST_BYTES, "mib": 15})
    assert error["detail"].startswith("A photo")


def test_a_refusal_names_its_cause(owner):
    for raw, status, code, reason, words in [
        (b"", 400, "unreadable_photo", "not_a_picture", "not a picture"),
        (b"\0\0\0\x18ftypheic", 400, "unreadable_photo", "format", "HEIC"),
        (blank()[:-40], 400, "unreadable_photo", "damaged", "JPEG file is damaged"),
        (encoded(Image.new("1", (8000, 6251)), "PNG"), 413, "too_large", "pixels", "50 megapixels"),
        (encoded(Image.new("1", (70_000, 1)), "PNG"), 413, "too_large", "side", "65535 pixels"),
    ]:
        error = refused(send(owner, raw), status, code)
        assert (error["attr"], error["meta"]["reason"]) == ("file", reason)
        assert words in error["detail"]


def test_bad_requests(owner):
    refused(owner.post("photos/", {"file": "7H"}), 415, "unsupported_media_type")
    refused(owner.post("photos/", {"decks": 1}, format="multipart"), 400, "required")
    refused(send(owner, blank(), decks=0), 400, "min_value")
    refused(send(owner, blank(), decks=3), 400, "max_value")
    refused(send(owner, blank(), deck=2), 400, "unknown_field")


def test_without_the_extra_there_is_no_route_and_no_camera(owner, monkeypatch):
    assert 'id="photo-file"' in owner.get("/table/").text
    monkeypatch.setattr(vision, "available", lambda: False)
    refused(send(owner, blank()), 501, "photos_unavailable")
    assert 'id="photo-file"' not in owner.get("/table/").text


def test_one_reader_takes_photo_after_photo_whatever_their_shape(owner):
    def reader():
        return Budget(PATIENCE, threading.Event(), kept_under_mib=photos.KEPT_UNDER_MIB).call(os.getpid)

    first = reader()
    for width, height in ((1600, 1200), (1, 1), (2, 9000)):
        assert ok(send(owner, blank((width, height)))) == {"width": width, "height": height, "cards": []}
    assert reader() == first


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "mode", "size", "options"),
    [
        ("JPEG", "RGB", (8160, 6120), {"progressive": True}),
        ("PNG", "RGBA", (8160, 6120), {"compress_level": 1}),
        ("WEBP", "RGB", (4600, 3450), {"method": 0}),
    ],
)
def test_the_most_pixels_fit_in_a_reader_that_holds_the_model(owner, kind, mode, size, options):
    ok(send(owner, blank((1600, 1200))))
    reading = ok(send(owner, encoded(Image.new(mode, size, "darkgreen"), kind, **options)))
    assert (reading["width"], reading["height"]) == size


def test_the_server_itself_loads_none_of_the_models_libraries(tmp_path):
    script = "import sys, rami.asgi, rami.urls; print(*{'PIL', 'numpy', 'onnxruntime'} & sys.modules.keys())"
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment(tmp_path), capture_output=True, timeout=PATIENCE
    )
    assert (run.returncode, run.stdout.strip()) == (0, b""), run.stderr
