from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def copy_from_matches(apps: Any, schema_editor: Any) -> None:
    match = apps.get_model("scoring", "Match").objects.filter(pk=models.OuterRef("match"))
    apps.get_model("scoring", "Seat").objects.using(schema_editor.connection.alias).update(
        sort_key=models.Subquery(match.values("sort_key")), in_play=models.Exists(match.filter(ended=""))
    )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_sign_in_links"),
        ("scoring", "0005_long_histories"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="in_play",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="sort_key",
            field=models.CharField(default="", max_length=80),
        ),
        migrations.AlterField(
            model_name="seat",
            name="club",
            field=models.ForeignKey(
                db_index=False,
                help_text="Its history shows it.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="accounts.club",
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("club__isnull", False)), fields=["club", "-sort_key"], name="club_seats"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("user__isnull", False)), fields=["user", "-sort_key"], name="user_seats"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("in_play", True)), fields=["club", "-sort_key"], name="club_seats_in_play"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("in_play", True)), fields=["user", "-sort_key"], name="user_seats_in_play"
            ),
        ),
        migrations.RemoveIndex(model_name="match", name="history_digital"),
        migrations.AddIndex(
            model_name="match", index=models.Index(fields=["club", "mode", "-sort_key"], name="history_by_mode")
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("ended", "")), fields=["club", "ended", "mode", "-sort_key"], name="in_play_by_mode"
            ),
        ),
        migrations.RemoveIndex(model_name="match", name="history_deleted"),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("deleted_at__isnull", False)),
                fields=["club", "mode", "-sort_key"],
                name="restorable",
            ),
        ),
        migrations.RunPython(copy_from_matches, migrations.RunPython.noop),
    ]
