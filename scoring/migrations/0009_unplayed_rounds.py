from typing import Any

from django.db import migrations, models


def keep_bot_names(apps: Any, schema_editor: Any) -> None:
    """So far a bot was named after its seat, and exports and records already carry those names."""
    seats = apps.get_model("scoring", "Seat").objects.using(schema_editor.connection.alias)
    seats.exclude(bot="").update(bot_number=models.F("number"))


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0008_next_dealer"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="unplayed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="bot_number",
            field=models.PositiveSmallIntegerField(default=0, help_text="Ends a bot's name, unless it is 0."),
        ),
        migrations.AddField(
            model_name="seat",
            name="unplayed_points",
            field=models.IntegerField(default=0, help_text="Their part of the total."),
        ),
        migrations.AddField(
            model_name="seat",
            name="unplayed_rounds",
            field=models.PositiveSmallIntegerField(default=0, help_text="Left out of the five fields above."),
        ),
        migrations.RunPython(keep_bot_names, migrations.RunPython.noop),
    ]
