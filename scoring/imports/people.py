"""Which of the club's players each name in a file is."""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID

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
        self._tables = {tuple(seat.name for seat in match.seats if seat.is_player): None for match in matches}
        written = dict.fromkeys(name for table in self._tables for name in table)
        # By the name as the files have it.
        self.players = {name: self._called(self.chosen.get(names.key(name), name)) for name in written}
        others = dict(OtherName.objects.filter(player__club=club).order_by("pk").values_list("name_key", "player"))
        for name in self._unknown():
            self._recognise(name, others.get(names.key(name)))

    def _called(self, name: str) -> Player:
        if (player_id := as_id(name)) and player_id not in self._by_id:
            raise UnknownPlayer("names", player=name)
        new = Player(club=self.club, name=name, name_key=names.key(name))
        return self._by_id[player_id] if player_id else self._by_key.setdefault(new.name_key, new)

    def _unknown(self) -> list[str]:
        return [name for name in self.players if self.is_new(name) and names.key(name) not in self.chosen]

    def _recognise(self, name: str, player_id: UUID | None) -> None:
        """Unless the files have the two in one match, which makes them two people."""
        met = (self.players[other].pk for table in self._tables if name in table for other in table)
        if player_id in self._by_id and player_id not in met:
            self.players[name] = self._by_id[player_id]

    def is_new(self, name: str) -> bool:
        return self.players[name].pk not in self._by_id

    def listed(self) -> list[dict[str, Any]]:
        return [{"name": name, "player": each.name, "new": self.is_new(name)} for name, each in self.players.items()]

    def learn(self, copies: Iterable[tuple[ParsedMatch, UUID]]) -> None:
        """Find who an unknown name is from the club's copy of a match: earlier releases kept no former names."""
        unknown = set(self._unknown())
        for match, copy_id in copies:
            for name in [seat.name for seat in match.seats if seat.name in unknown]:
                unknown.discard(name)
                others = [self.players[seat.name].pk for seat in match.seats if seat.is_player]
                seats = Seat.objects.filter(match=copy_id, total=match.totals_by_name()[name]).exclude(
                    player__in=others
                )
                if len(found := seats.values_list("player", flat=True)) == 1:
                    self._recognise(name, found[0])

    def check(self, match: ParsedMatch) -> None:
        seated: dict[UUID, str] = {}
        for name in (seat.name for seat in match.seats if seat.is_player):
            if (other := seated.setdefault(self.players[name].pk, name)) != name:
                raise problems.SamePlayer(name=name, other=other, player=self.players[name].name)
