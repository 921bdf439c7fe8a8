"""Reading the cards in an uploaded photo. It is held in memory only, and opened only in the reading process."""

from dataclasses import replace

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rami.problems import Problem, TooLarge
from rami.uploads.budget import Budget
from rami.vision.results import FoundCard, Reading
from rami.web.body_limits import PhotoTooLarge

# A photo takes about a second. The rest is for a small computer that has to load the model first.
SECONDS = 20
# With the model loaded, a reader rests at more than an import's may.
KEPT_UNDER_MIB = 256


class PhotosUnavailable(Problem):
    status_code = 501
    code = "photos_unavailable"
    message = _("This server cannot read photos. Its host can add that by installing the “photo” extra.")


class UnreadablePhoto(Problem):
    code = "unreadable_photo"
    message = _("This file is not a picture. Send a JPEG, PNG or WebP file.")


class UnsupportedFormat(UnreadablePhoto):
    message = _("%(format)s files cannot be read. Send a JPEG, PNG or WebP file.")


class DamagedPhoto(UnreadablePhoto):
    message = _("This %(format)s file is damaged or incomplete. Send it again, or take another photo.")


class TooManyPixels(TooLarge):
    message = _("A %(format)s picture can have at most %(megapixels)s megapixels. Send a smaller one.")


class SideTooLong(TooLarge):
    message = _("A picture can be at most %(limit)s pixels wide or high. Send a smaller one.")


def read_upload(request: HttpRequest, raw: bytes, decks: int) -> Reading:
    return replace(Budget.of(request, SECONDS), kept_under_mib=KEPT_UNDER_MIB).call(read, raw, decks)


def read(raw: bytes, decks: int) -> Reading:
    """The cards, placed in pixels of the whole upright picture. For the reading process, which alone imports these."""
    from rami.vision.pictures import BadPicture, open_picture

    try:
        picture = open_picture(raw)
    except BadPicture as bad:
        raise _refusal(bad.cause.value, bad.facts) from None
    # Only now, so that a refusal does not wait for the model's libraries.
    from rami.vision.recognition import read_cards

    return _enlarged(read_cards(picture.image, decks), *picture.size)


def _refusal(cause: str, facts: dict[str, str | int]) -> Problem:
    if cause == "bytes":
        return PhotoTooLarge()
    if cause == "pixels":
        return TooManyPixels("file", reason=cause, megapixels=int(facts["limit"]) // 10**6, **facts)
    kinds = {"format": UnsupportedFormat, "damaged": DamagedPhoto, "side": SideTooLong}
    return kinds.get(cause, UnreadablePhoto)("file", reason=cause, **facts)


def _enlarged(reading: Reading, width: int, height: int) -> Reading:
    across, down = width / reading.width, height / reading.height

    def moved(card: FoundCard) -> FoundCard:
        return replace(card, at=tuple((round(x * across), round(y * down)) for x, y in card.at))

    return Reading(width, height, tuple(map(moved, reading.cards)))
