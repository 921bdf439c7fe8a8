from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("rami", "0001_tallies")]

    operations = [migrations.RenameModel("Tally", "RateCounter")]
