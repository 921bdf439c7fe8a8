from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import account
from accounts.problems import UnknownClub
from accounts.services import clubs
from rami.api.schema import described, route
from rami.api.views import ListView
from rami.database import transactions
from scoring import access, problems
from scoring.api import replies, requests
from scoring.api.filters import PlayerFilter
from scoring.models import Player
from scoring.services import player_merge, players


def visible_player(request: Request, player_id: UUID) -> Player:
    return get_object_or_404(access.visible_players(account(request)), pk=player_id)


class PlayersView(ListView):
    serializer_class = replies.Player
    queryset = Player.objects.none()
    filterset_class = PlayerFilter

    def get_queryset(self) -> QuerySet[Player]:
        user = account(self.request)
        visible = access.visible_players(user)
        return visible if self.request.query_params.get("club") else visible.filter(club=user.default_club_id)

    @route("list_players", {200: replies.Player(many=True)})
    def get(self, request: Request) -> Response:
        """A club's players."""
        return self.page()

    @route(
        "add_player",
        {201: replies.Player, 200: described(replies.Player, "The club already had someone of that name.")},
        body=requests.NewPlayer,
        refusals=[UnknownClub],
        example={"name": "Anne"},
    )
    def post(self, request: Request) -> Response:
        """Add someone to a club. Names match ignoring case, spacing and Unicode form."""
        data = requests.NewPlayer.read(request.data)
        player, new = players.add_player(clubs.chosen_club(account(request), data.get("club")), data["name"])
        return Response(replies.Player(player).data, status=201 if new else 200)


class PlayerView(APIView):
    @route("get_player", {200: replies.Player})
    def get(self, request: Request, id: UUID) -> Response:
        """One player."""
        return Response(replies.Player(visible_player(request, id)).data)

    @route(
        "change_player",
        {200: replies.Player},
        body=requests.PlayerChange,
        refusals=[problems.NameTaken, problems.NotAMember, problems.AlreadyLinked],
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Rename a player, in every match, archive them, or link them to a member. Only the owner links others."""
        with transactions.write(alone=True):
            player = visible_player(request, id)
            changes = requests.PlayerChange.read(request.data)
            if "name" in changes:
                players.rename(player, changes["name"])
            if "archived" in changes:
                players.set_archived(player, changes["archived"])
            if "user" in changes:
                players.link_account(account(request), player, changes["user"])
        return Response(replies.Player(player).data)

    @route("remove_player", {204: None}, refusals=[problems.PlayerHasMatches])
    def delete(self, request: Request, id: UUID) -> Response:
        """Remove a player who is in no match."""
        players.remove(visible_player(request, id))
        return Response(status=204)


class MergeView(APIView):
    @route(
        "merge_player",
        {200: replies.Merged},
        body=requests.PlayerMerge,
        refusals=[problems.NoSuchOther, problems.SamePlayer, problems.PlayedTogether, problems.TwoAccounts],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Give this player's matches to another, and remove them, for good."""
        player = visible_player(request, id)
        data = requests.PlayerMerge.read(request.data)
        act = player_merge.preview if data["dry_run"] else player_merge.merge
        return Response(replies.Merged(act(player, data["into"])).data)
