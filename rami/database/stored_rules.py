"""A match's rules as a JSON column. An option that was added since they were stored takes its default."""

from typing import Any

from rami.rules import Rules

FORMAT = 1


def dump(rules: Rules) -> dict[str, Any]:
    return {"format": FORMAT, **rules.options()}


def load(stored: dict[str, Any]) -> Rules:
    return Rules(**{option: value for option, value in stored.items() if option != "format"})
