"""The database's content, read without the ORM, which would take ten times as long."""

from django.db import connection


def rows_of(models):
    with connection.cursor() as cursor:
        found = {}
        for model in models:
            cursor.execute(f'SELECT * FROM {model._meta.db_table} ORDER BY "{model._meta.pk.column}"')
            found[model.__name__] = cursor.fetchall()
    return found
