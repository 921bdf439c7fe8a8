"""Going through every row of a database: to copy it to one that has the same migrations, or to check it."""

from collections import deque
from contextlib import suppress
from itertools import islice

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import DatabaseError, OperationalError, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model
from django.utils.translation import gettext as _

ROWS_AT_ONCE = 2_000
# Apps that are not copied: Django's own bookkeeping, and the counters and form submissions that expire within the hour.
LEFT_OUT = ("auth", "contenttypes", "axes", "rami")


def replace_rows(models: Apps, source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replace the target's rows with the source's. Foreign keys are checked at commit, so any table order works."""
    tables = [model for model in _tables(models) if model._meta.app_label not in LEFT_OUT]
    with transaction.atomic(using=target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), [model._meta.db_table for model in tables]):
            cursor.execute(statement)
        for model in tables:
            _copy(model, source.alias, target.alias)
        for statement in target.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def read_through(models: Apps, source: BaseDatabaseWrapper) -> None:
    """Read every value as a page would, since SQLite's own checks pass text that is not UTF-8."""
    for model in _tables(models):
        # The error is dropped, since it quotes the value, which may be private.
        with suppress(OperationalError, ValueError):
            deque(model._base_manager.using(source.alias).order_by().values_list().iterator(ROWS_AT_ONCE), maxlen=0)
            continue
        raise DatabaseError(_("a value in %(table)s cannot be read") % {"table": model._meta.db_table})


def _tables(models: Apps) -> list[type[Model]]:
    return [model for model in models.get_models(include_auto_created=True) if not model._meta.proxy]


def _copy(model: type[Model], source: str, target: str) -> None:
    rows = model._base_manager.using(source).order_by().iterator(ROWS_AT_ONCE)
    while some := list(islice(rows, ROWS_AT_ONCE)):
        model._base_manager.using(target).bulk_create(some)
