from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0014_undoable_imports_and_other_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="team",
            field=models.PositiveSmallIntegerField(help_text="Partners share this number, and their rank.", null=True),
        ),
        migrations.AlterField(
            model_name="match",
            name="ended",
            field=models.CharField(
                blank=True,
                choices=[
                    ("target", "Target"),
                    ("rounds", "Rounds"),
                    ("early", "Early"),
                    ("resigned", "Resigned"),
                    ("imported", "Imported"),
                    ("result", "Result"),
                ],
                max_length=10,
            ),
        ),
    ]
