"""The base of our management commands."""

import os
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from rami.problems import Problem


def terminal_language() -> str:
    chosen = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "fr" if chosen.startswith("fr") else "en"


class Command(BaseCommand):
    """A command that uses the terminal's language, and reports a `Problem` as one line."""

    def get_check_kwargs(self, options: dict[str, Any]) -> dict[Any, Any]:
        # Django 6.1's checks would open the database, and crash on a damaged one before `restore` can replace it.
        return {**super().get_check_kwargs(options), "databases": []}

    def execute(self, *args: Any, **options: Any) -> str | None:
        with translation.override(terminal_language()):
            try:
                return super().execute(*args, **options)
            except Problem as problem:
                raise CommandError(problem.detail) from None
