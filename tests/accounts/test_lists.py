import pytest

from accounts.models import Invitation
from accounts.services import clubs, users
from tests.accounts.helpers import listed


@pytest.mark.parametrize(
    ("path", "most"), [("tokens/", 3), ("clubs/", 3), ("{club}members/", 4), ("{club}invitations/", 4)]
)
def test_queries_do_not_grow_with_the_list(owner, club, path, most, django_assert_max_num_queries):
    for _ in range(20):
        users.issue_token(owner.user)
        clubs.create_club(owner.user)
        clubs.add_member(owner.user.default_club, users.create_guest())
        Invitation.objects.create(club=owner.user.default_club)
    with django_assert_max_num_queries(most):
        assert len(listed(owner, path.format(club=club))) >= 20
