from rami import wsgi
from rami.web.gateway import Gateway

application = Gateway(wsgi.application)
