"""Limits on the size of a request's body."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from rami.problems import TooLarge
from rami.web.error_pages import refuse
from rami.web.middleware import GetResponse

MOST_BYTES = 256 * 1024
MOST_FILE_BYTES = 5 * 1024 * 1024
MOST_PHOTO_BYTES = 15 * 1024 * 1024


class FileTooLarge(TooLarge):
    message = _(
        "A file can be at most %(mib)s MiB. Split a sheet into several. "
        "A JSON export of any size can be imported on the server, with “rami import”."
    )
    limit = MOST_FILE_BYTES

    def __init__(self) -> None:
        super().__init__("file", limit=self.limit, mib=self.limit // 2**20)


class PhotoTooLarge(FileTooLarge):
    message = _("A photo can be at most %(mib)s MiB. Send a smaller one: 1,600 pixels on its long side are enough.")
    limit = MOST_PHOTO_BYTES


# Each with its refusal, which holds its limit.
UPLOAD_PATHS = {"/api/v1/imports/": FileTooLarge, "/import/": FileTooLarge, "/api/v1/photos/": PhotoTooLarge}


def body_limit(path: str) -> int:
    """The most bytes allowed at a path. An upload gets room for its file plus the multipart fields around it."""
    return UPLOAD_PATHS[path].limit + MOST_BYTES if path in UPLOAD_PATHS else MOST_BYTES


def refuse_large_bodies(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        limit = body_limit(request.path)
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > limit:
            too_large = UPLOAD_PATHS.get(request.path)
            return refuse(request, too_large() if too_large else TooLarge(limit=limit, kib=limit // 1024))
        return get_response(request)

    return middleware
