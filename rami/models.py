from django.db import models


class RateCounter(models.Model):
    """How much of a rate limit an address has used. Only for PostgreSQL, where several processes share it."""

    key = models.CharField(max_length=100, primary_key=True)
    count = models.IntegerField()
    until = models.BigIntegerField(help_text="When it starts again from nothing, in seconds since 1970.")
