"""The exception that the rules raise."""

from typing import Any


class Refusal(Exception):
    """A broken rule: a stable code and the facts behind it. Wording it is the caller's job.

    Where one code has several causes, the fact `reason` tells them apart.
    """

    def __init__(self, code: str, **facts: Any) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.code} {self.facts}" if self.facts else self.code

    def at(self, **place: Any) -> "Refusal":
        """The same refusal, with facts that say where it happened."""
        return Refusal(self.code, **self.facts, **place)
