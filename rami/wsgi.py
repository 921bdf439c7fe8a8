import os

from django.core.wsgi import get_wsgi_application

from rami.live import relay
from rami.server.signals import server_started

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rami.settings")

application = get_wsgi_application()
relay.start()
server_started.send(None)
