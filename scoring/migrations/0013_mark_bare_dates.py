from datetime import UTC, time
from typing import Any

from django.db import migrations
from django.db.models.functions import TruncTime


def mark_bare_dates(apps: Any, schema_editor: Any) -> None:
    """A bare date was stored as exactly noon UTC, with nothing else to tell it from a time."""
    matches = apps.get_model("scoring", "Match").objects.using(schema_editor.connection.alias)
    matches.alias(hour=TruncTime("played_at", tzinfo=UTC)).filter(hour=time(12)).update(day_only=True)


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0012_results_and_standings_links"),
    ]

    operations = [
        migrations.RunPython(mark_bare_dates, migrations.RunPython.noop),
    ]
