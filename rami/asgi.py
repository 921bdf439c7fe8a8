from rami import wsgi
from rami.server.gateway import Gateway

application = Gateway(wsgi.application)
