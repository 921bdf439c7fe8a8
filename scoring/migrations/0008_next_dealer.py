from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0007_imported_matches"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="next_dealer",
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
