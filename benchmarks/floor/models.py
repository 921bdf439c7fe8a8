from typing import ClassVar

from django.db import models


class Row(models.Model):
    count = models.IntegerField()

    objects: ClassVar[models.Manager["Row"]] = models.Manager()
