"""Which of the club's players each name in a file is."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID

from django.db.models import Q

from accounts.models import Club
from rami.text import names
from scoring.imports import problems
from scoring.imports.parsed import ParsedMatch
from scoring.models import OtherName, Player, Seat
from scoring.problems import UnknownPlayer
from scoring.services.players import as_id


class People:
    """Goes by the `names` option, then by the players' names, then by their other names. Anyone left is new."""

    def __init__(self, club: Club, matches: Iterable[ParsedMatch], chosen: Mapping[str, str]) -> None:
        self.club = club
        self._by_key = {player.name_key: player for player in club.players.all()}
        self._by_id = {player.pk: player for player in self._by_key.values()}
        self.chosen = {names.key(name): player for name, player in chosen.items()}
        self._met: dict[str, set[str]] = defaultdict(set)
        for table in dict.fromkeys(tuple(seat.name for seat in match.seats if seat.is_player) for match in matches):
            for name in table:
                self._met[name].update(table)
        # By the name as the files have it.
        self.players = {name: self._called(name, self.chosen.get(names.key(name), "")) for name in self._met}
        self._former = dict(
            OtherName.objects.filter(player__club=club).order_by("pk").values_list("name_key", "player")
        )
        for name in self.players:
            if self.is_new(name) and names.key(name) not in self.chosen:
                self._recognise(name, self._former.get(names.key(name)))

    def _called(self, written: str, chosen: str) -> Player:
        if (player_id := as_id(chosen)) and player_id not in self._by_id:
            raise UnknownPlayer("names", player=chosen)
        new = Player(club=self.club, name=chosen or written, name_key=names.key(chosen or written))
        return self._by_id[player_id] if player_id else self._by_key.setdefault(new.name_key, new)

    def _recognise(self, name: str, player_id: UUID | None) -> None:
        """Unless the files have the two in one match, which makes them two people."""
        if player_id in self._by_id and all(self.players[other].pk != player_id for other in self._met[name]):
            self.players[name] = self._by_id[player_id]

    def is_new(self, name: str) -> bool:
        return self.players[name].pk not in self._by_id

    def listed(self) -> list[dict[str, Any]]:
        return [{"name": name, "player": each.name, "new": self.is_new(name)} for name, each in self.players.items()]

    def learn(self, copies: Iterable[tuple[ParsedMatch, UUID]]) -> None:
        """Go by who has a name's seat in the club's copy of a match.

        That settles a name that has passed to someone else, and one that was changed before former names were kept.
        """
        free = (name for name in self.players if names.key(name) not in self.chosen)
        doubtful = {name for name in free if self.is_new(name) or names.key(name) in self._former}
        for match, copy_id in copies:
            for number, name in [(n, seat.name) for n, seat in enumerate(match.seats) if seat.name in doubtful]:
                doubtful.discard(name)
                others = [self.players[seat.name].pk for seat in match.seats if seat.is_player and seat.name != name]
                seats = Seat.objects.filter(match=copy_id).exclude(player__in=others)
                opening = match.rounds[0].entries.get(number) if match.rounds else None
                same = Q(total=match.totals()[number])
                same |= Q(entries__round__number=1, entries__score=opening.score) if opening else Q()
                found = set(seats.filter(same).values_list("player", flat=True))
                if len(found) == 1 and (self.is_new(name) or self._former[names.key(name)] in found):
                    self._recognise(name, found.pop())

    def check(self, match: ParsedMatch) -> None:
        seated: dict[UUID, str] = {}
        for name in (seat.name for seat in match.seats if seat.is_player):
            if (other := seated.setdefault(self.players[name].pk, name)) != name:
                raise problems.SamePlayer(name=name, other=other, player=self.players[name].name)
