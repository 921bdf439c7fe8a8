"""The base of our management commands."""

import os
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from rami.web.problems import Problem


def terminal_language() -> str:
    chosen = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "fr" if chosen.startswith("fr") else "en"


class Command(BaseCommand):
    """Speaks the terminal's language, and reports a refusal as one line."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        with translation.override(terminal_language()):
            try:
                return super().execute(*args, **options)
            except Problem as problem:
                raise CommandError(problem.detail) from None
