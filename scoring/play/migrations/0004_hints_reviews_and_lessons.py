import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0003_find_unplayed_rounds"),
        ("scoring", "0015_teams_and_fixed_rounds"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="hints",
            field=models.BooleanField(default=False, help_text="Allowed even between people."),
        ),
        migrations.AddField(
            model_name="game",
            name="lesson",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.CreateModel(
            name="ListVersion",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=10)),
                ("digest", models.CharField(max_length=64)),
                ("version", models.PositiveBigIntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("user", "name"), name="one_version_a_list")],
            },
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round_number", models.PositiveSmallIntegerField()),
                ("decisions", models.JSONField(null=True)),
                ("queued_at", models.DateTimeField(db_index=True, help_text="Null once it has been tried.", null=True)),
                (
                    "seat",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="scoring.seat"),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("seat", "round_number"), name="one_review_a_round")],
            },
        ),
    ]
