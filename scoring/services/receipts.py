"""Making retries harmless."""

from uuid import UUID

from rami.web.problems import IdTaken
from scoring.models import Match, Receipt


def is_retry(match: Match, client_id: UUID | None) -> bool:
    """Whether this id was seen before. If not it is now, unless the transaction is rolled back."""
    if client_id is None:
        return False
    receipt, new = Receipt.objects.get_or_create(pk=client_id, defaults={"match": match})
    if receipt.match_id != match.pk:
        raise IdTaken("id", id=str(client_id))
    return not new
