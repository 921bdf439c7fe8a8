"""What the apps' models share."""

import uuid
from datetime import UTC, datetime
from typing import Any

from django.db import models
from django.utils import timezone


def stamp(moment: datetime) -> str:
    """A time as a string of digits that sorts chronologically."""
    return moment.astimezone(UTC).strftime("%Y%m%d%H%M%S%f")


class Listed(models.Model):
    """A model that the API lists, newest first.

    Cursor pagination needs `sort_key`, which is both ordered and unique: on a date alone, thousands of rows can tie.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    created_at = models.DateTimeField(default=timezone.now)
    sort_key = models.CharField(max_length=80, unique=True, editable=False)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.sort_key = self.make_sort_key()
        super().save(*args, **kwargs)

    def make_sort_key(self) -> str:
        return stamp(self.created_at) + self.id.hex
