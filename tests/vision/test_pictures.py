"""Whatever a camera or a program sends becomes an upright RGB picture, or a refusal that names its cause."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageOps

from rami.vision import pictures
from rami.vision.pictures import BadPicture, open_picture
from tests.photos.sending import blank, encoded


def quarters(size=(64, 48)):
    """Light grey, with a dark top left quarter."""
    image = Image.new("RGB", size, (200, 200, 200))
    image.paste((40, 40, 40), (0, 0, size[0] // 2, size[1] // 2))
    return image


def greys(image):
    """In the middle of each quarter."""
    return [image.getpixel((image.width * x // 4, image.height * y // 4))[1] for y in (1, 3) for x in (1, 3)]


def png_claiming(width, height):
    """Its pixels are missing, so decoding it would fail in another way."""
    raw = blank(kind="PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + raw[24:29]
    return raw[:12] + header + struct.pack(">I", zlib.crc32(header)) + raw[33:]


def refusal(data):
    with pytest.raises(BadPicture) as refused:
        open_picture(data)
    return refused.value.cause, refused.value.facts


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        *(("JPEG", mode, {}) for mode in ("RGB", "L", "CMYK")),
        ("JPEG", "RGB", {"progressive": True}),
        ("MPO", "RGB", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
        *(("PNG", mode, {}) for mode in ("RGB", "RGBA", "L", "LA")),
        ("WEBP", "RGB", {}),
        ("WEBP", "RGBA", {"lossless": True}),
        ("WEBP", "RGB", {"save_all": True, "append_images": [Image.new("RGB", (64, 48))]}),
    ],
)
def test_every_kind_of_file_gives_the_same_picture(kind, mode, options):
    picture = open_picture(encoded(quarters().convert(mode), kind, **options))
    assert (picture.image.mode, picture.image.size, picture.size) == ("RGB", (64, 48), (64, 48))
    assert greys(picture.image) == pytest.approx([40, 200, 200, 200], abs=4)


def test_sixteen_bits_are_scaled():
    deep = quarters().convert("I").point(lambda value: value * 257).convert("I;16")
    assert greys(open_picture(encoded(deep, "PNG")).image) == pytest.approx([40, 200, 200, 200], abs=1)


def test_a_palette_is_followed_and_what_is_transparent_is_white():
    image = quarters().quantize(2)
    assert greys(open_picture(encoded(image, "PNG")).image) == [40, 200, 200, 200]
    assert greys(open_picture(encoded(image, "PNG", transparency=image.getpixel((0, 0)))).image) == [255, 200, 200, 200]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 10))
def test_it_is_turned_upright(kind, orientation):
    raw = encoded(quarters(), kind, orientation)
    picture, upright = open_picture(raw), ImageOps.exif_transpose(Image.open(BytesIO(raw)))
    assert (picture.size, picture.image.tobytes()) == (upright.size, upright.tobytes())


def test_broken_metadata_is_ignored_in_silence(recwarn):
    assert open_picture(encoded(quarters(), exif=b"Exif\0\0II*\0\xff\xff\0\0junk")).size == (64, 48)
    assert not recwarn


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_large_picture_is_reduced_and_keeps_its_size(kind):
    picture = open_picture(encoded(quarters((3301, 401)), kind, orientation=6))
    assert (picture.size, picture.image.size) == ((401, 3301), (201, 1651))
    assert greys(picture.image) == pytest.approx([200, 40, 200, 200], abs=4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("size", [(1, 1), (1, 60_000), (60_000, 1)])
def test_extreme_shapes_keep_at_least_a_pixel(kind, size):
    picture = open_picture(blank(size, kind))
    assert (picture.size, min(picture.image.size)) == (size, 1)
    assert max(picture.image.size) < 2 * pictures.ENOUGH


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0", "AVIF"),
        (b"%PDF-1.7", "PDF"),
        (b'<?xml version="1.0"?>\n<svg/>', "SVG"),
        *((blank(kind=name), name) for name in ("GIF", "TIFF", "BMP")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_formats_are_refused_by_name(data, name):
    assert refusal(data) == ("format", {"format": name})


@pytest.mark.parametrize("data", [b"", b"\xff", b"Anne,Bruno\n5,10\n"])
def test_what_is_no_picture(data):
    assert refusal(data) == ("not_a_picture", {})


@pytest.mark.parametrize("name", ["JPEG", "PNG", "WebP"])
def test_a_file_cut_short_is_damaged(name):
    raw = encoded(Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50), name)
    for length in (12, 40, len(raw) // 2, len(raw) - 40):
        assert refusal(raw[:length]) == ("damaged", {"format": name})


def test_limits_are_checked_before_decoding(monkeypatch):
    assert refusal(blank().ljust(15 * 2**20 + 1)) == ("bytes", {"limit": 15 * 2**20})
    assert refusal(png_claiming(10_000, 5_000))[0] == "damaged"
    for size in ((10_000, 5_001), (10_000, 10_000), (60_000, 60_000)):
        assert refusal(png_claiming(*size)) == ("pixels", {"format": "PNG", "limit": 50_000_000})
    assert refusal(png_claiming(1, 40_000_000)) == ("side", {"limit": 65_535})
    monkeypatch.setattr(pictures, "MOST_WEBP_PIXELS", 100)
    assert refusal(blank(kind="WEBP")) == ("pixels", {"format": "WebP", "limit": 100})
