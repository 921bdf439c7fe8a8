from django.db import models


class RateCounter(models.Model):
    """How much of a rate limit an address has used. Only for PostgreSQL, where several processes share it."""

    key = models.CharField(max_length=100, primary_key=True)
    count = models.IntegerField()
    until = models.BigIntegerField(help_text="When it starts again from nothing, in seconds since 1970.")


class Submission(models.Model):
    """The redirect that a form was answered with, kept briefly in case the same form is sent again."""

    digest = models.CharField(max_length=64, primary_key=True, help_text="An HMAC of what was sent.")
    browser = models.CharField(max_length=64, help_text="An HMAC of the sender's CSRF cookie.")
    location = models.TextField(help_text="Blank if it was the request's `next`.")
    cookies = models.TextField(help_text="A Set-Cookie value on each line.")
    expires_at = models.DateTimeField()
