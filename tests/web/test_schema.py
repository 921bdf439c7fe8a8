import re

from django.urls import URLResolver, get_resolver
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema
from jsonschema import Draft4Validator

from rami.api.serializers import Reply, Strict
from tests.client import ok, schema


def operations():
    return {(method, path): found for path, item in schema()["paths"].items() for method, found in item.items()}


def routes(patterns, prefix="/"):
    for url in patterns:
        path = prefix + str(url.pattern)
        if isinstance(url, URLResolver):
            yield from routes(url.url_patterns, path)
        elif path.startswith("/api/v1/"):
            for method in ("get", "post", "put", "patch", "delete"):
                if hasattr(url.callback.cls, method):
                    yield method, re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", path)


def test_the_served_schema_is_valid_openapi(anonymous):
    served = ok(anonymous.get("/api/schema/?format=json"))
    validate_schema(served)
    assert served["paths"].keys() == schema()["paths"].keys()


def test_it_covers_every_route():
    assert set(operations()) == set(routes(get_resolver().url_patterns))


def test_operation_ids_are_unique_method_names():
    ids = [operation["operationId"] for operation in operations().values()]
    assert len(set(ids)) == len(ids)
    # The generator tells duplicates apart with a number.
    assert [name for name in ids if not re.fullmatch("[a-z_]+", name)] == []


def test_every_operation_is_described_with_named_types():
    for route, operation in operations().items():
        assert operation["description"], route
        assert min(operation["responses"]) < "300", route
        bodies = [reply for status, reply in operation["responses"].items() if status not in ("204", "304")]
        for body in [*bodies, *filter(None, [operation.get("requestBody")])]:
            assert body["content"], route
            if as_json := body["content"].get("application/json"):
                assert "$ref" in as_json["schema"], route


def test_components_are_typed_and_only_requests_are_closed():
    for name, component in SchemaGenerator().get_schema(public=True)["components"]["schemas"].items():
        assert component.get("description") not in (Reply.__doc__, Strict.__doc__), name
        if "properties" in component:
            assert (component.get("additionalProperties") is False) == name.endswith("Request"), name
            for field, shape in component["properties"].items():
                assert shape.keys() & {"type", "$ref", "allOf", "oneOf"}, (name, field)


def test_request_examples_fit_their_types():
    bodies = [
        operation.get("requestBody", {}).get("content", {}).get("application/json", {})
        for operation in operations().values()
    ]
    examples = [(body["schema"], example["value"]) for body in bodies for example in body.get("examples", {}).values()]
    assert examples
    for shape, value in examples:
        Draft4Validator({**shape, "components": schema()["components"]}).validate(value)
