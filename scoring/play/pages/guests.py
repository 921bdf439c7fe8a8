"""Who opens or joins a game: their account, their name, and their player."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest

from accounts.models import User
from accounts.services import users
from scoring.pages.newcomers import caller_or_guest
from scoring.play.pages.forms import NameForm
from scoring.services import own_players, players


@contextmanager
def player(request: HttpRequest, form: NameForm) -> Iterator[User]:
    """Yield the caller or a new guest, with the name and player that a valid form gives them."""
    name, claimed = form.cleaned_data.get("name", ""), form.claimed()
    renamed = request.user.is_authenticated and bool(name)
    with caller_or_guest(request, name, alone=renamed or bool(claimed)) as user:
        if claimed:
            own_players.become(user, claimed)
        if renamed:
            users.change(user, {"name": name})
            # An earlier game against bots may have created their player under the name "Guest".
            own = own_players.linked_to(user)
            if own and own.name != name and not claimed:
                players.rename(own, players.unused_name(own.club, name))
            elif form.namesake and not own:
                own_players.add_for(user)  # they said that they are someone else
        yield user
