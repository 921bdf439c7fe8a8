from argparse import ArgumentParser
from contextlib import suppress
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.utils.translation import gettext as _

from rami.web import addresses, server
from rami.web.commands import Command as BaseCommand


class Command(BaseCommand):
    help = "Bring the database up to date, then serve Rami 500."

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--host", default="127.0.0.1", help="address to listen on (default: 127.0.0.1)")
        where.add_argument("--lan", action="store_true", help="let in the phones on your network, and show a QR code")
        parser.add_argument(
            "--port", type=int, default=addresses.DEFAULT_PORT, help="port (default: 8000; 0 picks a free one)"
        )

    def handle(self, *args: Any, host: str, port: int, lan: bool, **options: Any) -> None:
        listener = server.listen(addresses.EVERY_INTERFACE if lan else host, port)
        server.prepare()
        addresses.remember_port(listener.getsockname()[1])
        self.stdout.write(_("Rami 500 is at %(url)s") % {"url": server.address(listener)})
        self.stdout.write(_("Your data is in %(folder)s") % {"folder": settings.DATA_DIR})
        if lan:
            self.invite_phones(listener.getsockname()[1])
        self.stdout.write(_("Press Ctrl-C to stop."))
        self.stdout.flush()
        server.run(listener)

    def invite_phones(self, port: int) -> None:
        urls = [f"http://{address}:{port}/" for address in addresses.lan_addresses()]
        if not urls:
            self.stdout.write(_("No network was found, so phones cannot join yet. Connect to the Wi-Fi and restart."))
            return
        self.stdout.write(_("Phones on the same Wi-Fi can open %(url)s") % {"url": urls[0]})
        code = StringIO()
        segno.make_qr(urls[0]).terminal(code, compact=True, border=2)
        # Output that cannot show block characters still has the address.
        with suppress(UnicodeEncodeError):
            self.stdout.write(code.getvalue())
        if urls[1:]:
            self.stdout.write(_("If that fails, try %(urls)s") % {"urls": ", ".join(urls[1:])})
