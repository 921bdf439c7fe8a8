import re
from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request

from rami.problems import Problem


class InvalidCursor(Problem):
    code = "invalid_cursor"
    message = _("This cursor is not one of ours. Follow a list's “next” or “previous” link as it is.")


class NewestFirst(CursorPagination):
    ordering = "-sort_key"
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200

    def decode_cursor(self, request: Request) -> Cursor | None:
        if not request.query_params.get(self.cursor_query_param):
            return None
        try:
            cursor = super().decode_cursor(request)
        except NotFound:
            raise InvalidCursor("cursor") from None
        # DRF reads most junk as "no position", which would silently start the list again.
        if cursor and not re.fullmatch("[0-9a-f]+", str(cursor.position or "")):
            raise InvalidCursor("cursor")
        return cursor

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": "string", "format": "uri", "nullable": True}
        return {
            "type": "object",
            "required": ["next", "previous", "results"],
            "properties": {"next": link, "previous": link, "results": schema},
        }
