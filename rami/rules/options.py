"""How a house rule is declared. `Rules` is the table of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Affects = Literal["match", "deal", "play", "points"]
# The paragraphs of the rules page.
Topic = Literal["jokers", "draw", "discard", "going_out", "stock"]


def gettext_noop(text: str) -> str:
    """Marks text for the translators. The pages translate it, since this package does not import Django."""
    return text


@dataclass(frozen=True)
class Option:
    allowed: range | tuple[Any, ...]
    # The soak plays every combination of the deal and play options.
    affects: Affects
    # On the form, and in the summary of a match's house rules.
    label: str
    # In the API's schema.
    help: str
    # The form's name for each value that is not a number. None is allowed only if it is named here.
    names: Mapping[Any, str] = field(default_factory=dict)
    # What the rules page says for each value, and in which paragraph.
    topic: Topic | None = None
    sentences: Mapping[Any, str] = field(default_factory=dict)

    @property
    def nullable(self) -> bool:
        return None in self.names

    @property
    def is_switch(self) -> bool:
        return isinstance(self.allowed[0], bool)

    def allows(self, value: object) -> bool:
        # By exact type, or True would pass for 1.
        return self.nullable if value is None else type(value) is type(self.allowed[0]) and value in self.allowed


def option(default: object, allowed: range | tuple[Any, ...], affects: Affects, **wording: Any) -> Any:
    """A field of `Rules`."""
    return field(default=default, metadata={"option": Option(allowed, affects, **wording)})


def switch(**wording: Any) -> Any:
    """A rule of play that is off by default."""
    return option(False, (False, True), "play", **wording)
