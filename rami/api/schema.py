"""How routes describe themselves in the OpenAPI schema."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from rest_framework import serializers

from rami.api.serializers import Query, Reply, Strict
from rami.problems import Problem

View = TypeVar("View", bound=Callable[..., Any])

# DRF's codes for a field that is missing, of the wrong type or out of range.
FIELD_CODES = [
    "blank",
    "empty",
    "invalid",
    "invalid_choice",
    "max_length",
    "max_string_length",
    "max_value",
    "min_length",
    "min_value",
    "not_a_list",
    "null",
    "required",
    "unknown_field",
]


class ErrorItem(Reply):
    code = serializers.CharField(help_text="Stable. Each route lists its own; new ones may appear.")
    detail = serializers.CharField(help_text="For people, in the language of `Accept-Language`.")
    attr = serializers.CharField(allow_null=True, help_text="The field at fault, as in `entries.0.hand`.")
    meta = serializers.DictField(help_text="The facts in `detail`, for programs: `card`, `choices`…")


class Error(Reply):
    type = serializers.CharField(help_text="`validation_error`, `client_error` or `server_error`.")
    errors = ErrorItem(many=True)  # type: ignore[assignment]


def route(
    name: str,
    replies: Mapping[Any, Any],
    *,
    body: Any = None,
    refusals: Iterable[type[Problem] | str] = (),
    example: Any = None,
    **more: Any,
) -> Callable[[View], View]:
    """Describe an operation. `refusals` are its own problems, or the codes of the rules it enforces."""
    codes: defaultdict[int, list[str]] = defaultdict(list)
    for refusal in refusals:
        status, code = (400, refusal) if isinstance(refusal, str) else (refusal.status_code, refusal.code)
        codes[status].append(code)
    examples = [OpenApiExample("Example", example, request_only=True)] if example else []
    return extend_schema(
        operation_id=name,
        request=body,
        responses=replies,
        examples=examples + more.pop("examples", []),
        extensions={"x-error-codes": dict(codes)},
        **more,
    )


class Schema(AutoSchema):
    """Adds each operation's errors: its own, and those that come with any route of its kind."""

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        codes = self._common_codes(operation)
        for status, own in operation.pop("x-error-codes", {}).items():
            codes[status] = own + codes[status]
        error = self.resolve_serializer(Error, "response").ref
        for status, listed in sorted(codes.items()):
            listed = list(dict.fromkeys(listed))
            operation["responses"][str(status)] = {
                "description": ", ".join(f"`{code}`" for code in listed),
                "x-error-codes": listed,
                "content": {"application/json": {"schema": error}},
            }
        return operation

    def _common_codes(self, operation: dict[str, Any]) -> defaultdict[int, list[str]]:
        codes = defaultdict(list, {400: ["bad_request", "unknown_host"], 413: ["too_large"]})
        codes |= {429: ["rate_limited"], 503: ["unavailable", "disk_full"]}
        parameters = {parameter["name"]: parameter["in"] for parameter in operation.get("parameters", [])}
        writes = self.method != "GET"
        if writes or "query" in parameters.values():
            codes[400] += FIELD_CODES
        if "cursor" in parameters:
            codes[400].append("invalid_cursor")
        if writes:
            codes[400].append("parse_error")
            codes[415].append("unsupported_media_type")
        if self.view.authentication_classes:
            codes[401] += ["not_authenticated", "authentication_failed"]
            codes[403] += ["permission_denied", "csrf_failed"] if writes else ["permission_denied"]
        if "path" in parameters.values():
            codes[404].append("not_found")
        return codes


def described(serializer: Any, description: str) -> OpenApiResponse:
    return OpenApiResponse(serializer, description)


def close_requests(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    """Schema hook: mark request bodies as refusing unknown fields. Replies stay open to new ones."""
    inherited = {base.__doc__ for base in (Query, Reply, Strict)}
    for name, component in result["components"]["schemas"].items():
        # A base class's docstring would otherwise document every type of a generated client.
        if component.get("description") in inherited:
            component.pop("description", None)
        if name.endswith("Request") and "properties" in component:
            component["additionalProperties"] = False
    return result
