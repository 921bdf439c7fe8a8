import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import scoring.models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_sign_in_links"),
        ("scoring", "0003_digital_seats"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Import",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("done", models.BooleanField(default=False)),
                ("given_up", models.BooleanField(default=False)),
                ("touched_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Ratings",
            fields=[
                (
                    "club",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="accounts.club",
                    ),
                ),
                ("changes", models.PositiveBigIntegerField(default=0)),
                ("built_at_change", models.PositiveBigIntegerField(null=True)),
                ("history", models.JSONField(default=dict)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="player",
            name="name_once_in_a_club",
        ),
        migrations.AddField(
            model_name="match",
            name="import_key",
            field=models.CharField(blank=True, help_text="Keeps it from being imported twice.", max_length=40),
        ),
        migrations.AddField(
            model_name="seat",
            name="best_round",
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="deficit",
            field=models.IntegerField(default=0, help_text="The furthest behind the leader after any round."),
        ),
        migrations.AddField(
            model_name="seat",
            name="hand_points",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="rounds",
            field=models.PositiveSmallIntegerField(default=0, help_text="Played, not sat out."),
        ),
        migrations.AddField(
            model_name="seat",
            name="rounds_with_cards",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="went_out",
            field=models.PositiveSmallIntegerField(default=0, help_text="In the rounds with cards."),
        ),
        migrations.AddField(
            model_name="import",
            name="club",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.club"),
        ),
        migrations.AddField(
            model_name="match",
            name="added_by",
            field=models.ForeignKey(
                null=True, on_delete=scoring.models.unless_done, related_name="matches", to="scoring.import"
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="pending_in",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="scoring.import"
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                condition=models.Q(("pending_in", None)), fields=("club", "name_key"), name="name_once_in_a_club"
            ),
        ),
        migrations.AddConstraint(
            model_name="import",
            constraint=models.UniqueConstraint(
                condition=models.Q(("done", False)), fields=("club",), name="one_import_at_a_time"
            ),
        ),
    ]
