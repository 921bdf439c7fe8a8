"""An API client that holds every reply to the OpenAPI schema."""

import json
import re
from functools import cache

from drf_spectacular.generators import SchemaGenerator
from jsonschema_rs import Draft4Validator
from rest_framework.test import APIClient

from accounts.services import users


def _as_json_schema(node):
    """OpenAPI 3.0 says `nullable`. Replies are closed here so that an undocumented field fails."""
    if isinstance(node, list):
        return [_as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: _as_json_schema(value) for key, value in node.items()}
    if node.get("type") == "object" and "properties" in node:
        node.setdefault("additionalProperties", False)
    return {"anyOf": [{"type": "null"}, node]} if node.pop("nullable", None) is True else node


@cache
def schema():
    return _as_json_schema(SchemaGenerator().get_schema(public=True))


@cache
def _patterns():
    """A literal segment wins over a parameter."""
    templates = sorted(schema()["paths"], key=lambda template: template.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", template)), template) for template in templates]


def operation_for(method, path):
    template = next((template for pattern, template in _patterns() if pattern.fullmatch(path)), None)
    return schema()["paths"][template].get(method.lower()) if template else None


@cache
def _validator(body):
    return Draft4Validator({**json.loads(body), "components": schema()["components"]}, validate_formats=False)


def check_against_schema(method, path, response):
    operation = operation_for(method, path)
    if operation is None:
        assert response.status_code in (401, 403, 404, 405), f"{method} {path} is not in the schema"
        return
    documented = operation["responses"].get(str(response.status_code))
    assert documented, f"{method} {path} gave an undocumented {response.status_code}: {response.content[:300]}"
    if "content" not in documented:
        assert not response.content
    elif response["Content-Type"] == "application/json":
        body = documented["content"]["application/json"]["schema"]
        _validator(json.dumps(body)).validate(response.json())
        for error in response.json()["errors"] if response.status_code >= 400 else []:
            assert error["code"] in documented["x-error-codes"], f"{method} {path}: undocumented {error}"


class Client(APIClient):
    """Paths without a leading slash are under /api/v1/."""

    def __init__(self, user=None, **defaults):
        super().__init__(**defaults)
        self.user = user
        if user:
            self.credentials(HTTP_AUTHORIZATION=f"Bearer {users.issue_token(user)[1]}")

    def generic(self, method, path, *args, **kwargs):
        return super().generic(method, path if path.startswith(("/", "http")) else f"/api/v1/{path}", *args, **kwargs)

    def request(self, **kwargs):
        response = super().request(**kwargs)
        if kwargs["PATH_INFO"].startswith("/api/v1/"):
            check_against_schema(kwargs["REQUEST_METHOD"], kwargs["PATH_INFO"], response)
        return response


def ok(response, status=200):
    """The body of a reply that must have this status."""
    assert response.status_code == status, response.content
    return response.json() if response.content else None


def refused(response, status, code):
    """The first error of a reply that must be this refusal."""
    error = ok(response, status)["errors"][0]
    assert error["code"] == code, error
    return error
