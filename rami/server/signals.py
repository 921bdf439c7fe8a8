from django.dispatch import Signal

# Sent once in each process that serves requests, whichever server runs it, and never by other commands.
server_started = Signal()
