"""Reading JSON without trusting it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import IO, Any, NoReturn

from django.utils.translation import gettext_lazy as _
from rest_framework import parsers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from rami.problems import Problem

DEEPEST = 16  # levels of nesting
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Unreadable(Problem):
    code = "parse_error"
    message = _("The body is not valid JSON (%(cause)s).")


class NotUnicode(Unreadable):
    message = _("The body holds something that is not text. Send UTF-8, without null characters.")


class TooDeep(Unreadable):
    message = _("The JSON is nested more than %(limit)s levels deep.")


class RepeatedField(Unreadable):
    message = _("The field “%(field)s” is given twice. Give it once.")


class JSONParser(parsers.JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        return read_json(stream.read())


def read_json(raw: bytes | str) -> Any:
    try:
        data = json.loads(raw, object_pairs_hook=_object, parse_constant=_no_constant)
    except RecursionError:
        raise TooDeep(limit=DEEPEST) from None
    except UnicodeError:
        raise NotUnicode from None
    except ValueError as error:
        raise Unreadable(cause=str(error)) from None
    _check(data, depth=1)
    return data


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(field, _count)] = Counter(name for name, _value in pairs).most_common(1)
        _check(field, depth=1)
        raise RepeatedField(field=field[:40])
    return found


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _check(value: Any, depth: int) -> None:
    if isinstance(value, str):
        if _UNSTORABLE.search(value):
            raise NotUnicode
    elif isinstance(value, list | dict):
        if depth > DEEPEST:
            raise TooDeep(limit=DEEPEST)
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(item, depth + 1)


class AlwaysJSON(DefaultContentNegotiation):
    """Ignores the `Accept` header instead of answering 406: each route has only one kind of reply."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
