from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce


def give_links_to_clubs(apps: Any, schema_editor: Any) -> None:
    """An existing link goes to its match's club or, if that is gone, to a club that played in it."""
    links, matches, seats = (
        apps.get_model("scoring", name).objects.using(schema_editor.connection.alias)
        for name in ("Link", "Match", "Seat")
    )
    host = matches.filter(links=OuterRef("pk")).exclude(club=None).order_by("created_at")
    guest = seats.filter(match__links=OuterRef("pk")).exclude(club=None).order_by("pk")
    links.update(club=Coalesce(Subquery(host.values("club")[:1]), Subquery(guest.values("club")[:1])))


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0010_link_makers"),
    ]

    operations = [
        migrations.RunPython(give_links_to_clubs, migrations.RunPython.noop),
    ]
