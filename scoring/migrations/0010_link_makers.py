import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_sign_in_links"),
        ("scoring", "0009_unplayed_rounds"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="edited_at",
            field=models.DateTimeField(help_text="Its last write. A player's new name is none.", null=True),
        ),
        migrations.AddField(
            model_name="link",
            name="club",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.club"
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="made_by",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
    ]
