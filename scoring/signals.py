from django.dispatch import Signal

# Sent inside the transaction, with `ids`: matches that look different now, through no write of their own.
matches_touched = Signal()
