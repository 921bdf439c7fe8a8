from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_sign_in_links"),
        ("scoring", "0004_history"),
    ]

    operations = [
        migrations.AddField(
            model_name="ratings",
            name="summary",
            field=models.JSONField(default=dict),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("ended", "")), fields=["club", "ended", "-sort_key"], name="history_in_play"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("mode", "digital")), fields=["club", "-sort_key"], name="history_digital"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("deleted_at__isnull", False)), fields=["club", "-sort_key"], name="history_deleted"
            ),
        ),
    ]
