"""Statements whose SQL is built once, for the few that nearly every request runs.

Django takes several times as long to build a small query as the database takes to answer it.
"""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Expression, Field, Model, QuerySet

Values = ParamSpec("Values")
Row = TypeVar("Row")


class _Blank(Expression):
    """Stands for an argument while the SQL is built, and so marks its place among the parameters."""

    def __init__(self, place: int) -> None:
        super().__init__(output_field=Field())
        self.place = place

    def as_sql(self, *_args: Any, **_kwargs: Any) -> tuple[str, tuple[Any]]:
        return "%s", (self,)


def query(build: Callable[Values, QuerySet[Any, Row]]) -> Callable[Values, list[Row]]:
    """Make a function that returns a queryset return its rows.

    It is called once, with blanks. So it must not branch on its arguments, which are ids, text or whole numbers.
    """

    @cache
    def built(arguments: int) -> tuple[Any, ...]:
        queryset = build(*(_Blank(place) for place in range(arguments)))  # type: ignore[call-arg,arg-type]
        compiler: Any = queryset.query.get_compiler(queryset.db)
        sql, parameters = compiler.as_sql()
        return queryset, compiler, sql, parameters, compiler.get_converters([each[0] for each in compiler.select])

    @wraps(build)
    def rows(*values: Values.args, **_none: Values.kwargs) -> list[Row]:
        queryset, compiler, sql, parameters, converters = built(len(values))
        # Copies, since every thread has its own connection.
        queryset, compiler = queryset.all(), copy(compiler)
        compiler.connection = database = transaction.get_connection()
        if queryset.query.select_for_update and not database.in_atomic_block:
            raise transaction.TransactionManagementError("A lock needs a transaction.")
        filled = [_sent(values[each.place], database) if isinstance(each, _Blank) else each for each in parameters]
        compiler.as_sql, compiler.get_converters = lambda: (sql, filled), lambda _columns: converters
        queryset.query.get_compiler = lambda using: compiler
        return list(queryset)

    return rows


def _sent(value: object, database: Any) -> object:
    return value.hex if isinstance(value, UUID) and not database.features.has_native_uuid_field else value


def insert(rows: Sequence[Model]) -> None:
    """Add rows of one model. Like `bulk_create` it skips `save`, and it does not fetch ids that the database gives."""
    if rows:
        _run(*_inserting(type(rows[0])), rows)


def update(rows: Sequence[Model], names: tuple[str, ...]) -> None:
    """Write these fields of rows of one model. Like `bulk_update` it skips `save`."""
    if rows:
        _run(*_updating(type(rows[0]), names), rows)


@cache
def _inserting(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.fields if field is not model._meta.auto_field]
    columns, blanks = ", ".join(_quoted(field.column) for field in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {_quoted(model._meta.db_table)} ({columns}) VALUES ({blanks})", fields


@cache
def _updating(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [*map(model._meta.get_field, names), model._meta.pk]
    *columns, key = (f"{_quoted(field.column)} = %s" for field in fields)
    return f"UPDATE {_quoted(model._meta.db_table)} SET {', '.join(columns)} WHERE {key}", fields


def _quoted(name: Any) -> str:
    return connection.ops.quote_name(name)


def _run(sql: str, fields: Sequence[Any], rows: Sequence[Model]) -> None:
    database = transaction.get_connection()
    values = [[field.get_db_prep_save(getattr(row, field.attname), database) for field in fields] for row in rows]
    with database.cursor() as cursor:
        cursor.executemany(sql, values)
