"""Secrets for links that people pass around."""

import base64
import hashlib
from typing import Any

from django.db import models
from django.utils.crypto import salted_hmac

from rami.database.models import Listed


def digest(secret: str) -> str:
    return hashlib.sha256(secret.strip().lower().encode(errors="replace")).hexdigest()


class SecretLink(Listed):
    """A revocable link.

    The database holds only the secret's digest, so a leaked copy of it gives no access. The secret is derived from the
    server's key, so that the same QR code can be shown again.
    """

    digest = models.CharField(max_length=64, unique=True, editable=False)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.digest = self.digest or digest(self._derive())
        super().save(*args, **kwargs)

    @property
    def secret(self) -> str | None:
        """The secret, or None if the server's key has changed: the link then still works, but cannot be shown."""
        derived = self._derive()
        return derived if digest(derived) == self.digest else None

    def _derive(self) -> str:
        mac = salted_hmac(self._meta.label, self.id.hex, algorithm="sha256").digest()
        return base64.b32encode(mac[:15]).decode().lower()
