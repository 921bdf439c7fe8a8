from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rami", "0002_rate_counters"),
    ]

    operations = [
        migrations.CreateModel(
            name="Submission",
            fields=[
                (
                    "digest",
                    models.CharField(
                        help_text="An HMAC of what was sent.", max_length=64, primary_key=True, serialize=False
                    ),
                ),
                ("browser", models.CharField(help_text="An HMAC of the sender's CSRF cookie.", max_length=64)),
                ("location", models.TextField(help_text="Blank if it was the request's `next`.")),
                ("cookies", models.TextField(help_text="A Set-Cookie value on each line.")),
                ("expires_at", models.DateTimeField()),
            ],
        ),
    ]
