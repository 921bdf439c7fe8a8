"""Making retries harmless."""

from uuid import UUID

from rami.problems import IdTaken
from scoring.models import Match, Receipt, Round


def is_retry(match: Match, client_id: UUID | None) -> bool:
    """Whether this id was seen before. If not, it is recorded now, as part of the current transaction."""
    if client_id is None:
        return False
    # A round whose id the server chose has no receipt yet, but clients see that id and may send it back.
    holder = Round.objects.filter(pk=client_id).values_list("match", flat=True).first()
    receipt, new = Receipt.objects.get_or_create(pk=client_id, defaults={"match_id": holder or match.pk})
    if receipt.match_id != match.pk:
        raise IdTaken("id", id=str(client_id))
    return holder is not None or not new
