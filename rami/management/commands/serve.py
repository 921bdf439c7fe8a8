from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from rami.web import server
from rami.web.commands import Command as BaseCommand


class Command(BaseCommand):
    help = "Bring the database up to date, then serve Rami 500."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: 127.0.0.1)")
        parser.add_argument("--port", type=int, default=8000, help="port (default: 8000; 0 picks a free one)")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = server.listen(host, port)
        server.prepare()
        self.stdout.write(_("Rami 500 is at %(url)s") % {"url": server.address(listener)})
        self.stdout.write(_("Your data is in %(folder)s") % {"folder": settings.DATA_DIR})
        self.stdout.write(_("Press Ctrl-C to stop."))
        self.stdout.flush()
        server.run(listener)
