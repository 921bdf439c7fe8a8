from django.dispatch import Signal

# Sent inside the transaction, before anything is removed, with `user` and `heir`: the account that takes
# over from a guest, or None when the account is simply deleted.
account_deleting = Signal()

# Sent outside any transaction, with `club`, which has no members left. A receiver deletes the bulk of what it holds.
club_erasing = Signal()
