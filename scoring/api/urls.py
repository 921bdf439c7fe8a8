from django.urls import path

from scoring.api import exports, imports, links, matches, photos, players, rounds, seats, standings_links, stats, tally

urlpatterns = [
    path("rulesets/", tally.RulesetsView.as_view()),
    path("score/", tally.ScoreView.as_view()),
    path("players/", players.PlayersView.as_view()),
    path("players/<id:id>/", players.PlayerView.as_view()),
    path("players/<id:id>/merge/", players.MergeView.as_view()),
    path("players/<id:id>/stats/", stats.PlayerStatsView.as_view()),
    path("clubs/<id:id>/stats/", stats.ClubStatsView.as_view()),
    path("clubs/<id:id>/links/", standings_links.StandingsLinksView.as_view()),
    path("clubs/<id:id>/links/<id:link>/", standings_links.StandingsLinkView.as_view()),
    path("clubs/<id:id>/export.<slug:kind>", exports.ClubExportView.as_view()),
    path("matches/<id:id>/export.<slug:kind>", exports.MatchExportView.as_view()),
    path("imports/", imports.ImportsView.as_view()),
    path("imports/<id:id>/", imports.ImportView.as_view()),
    path("clubs/<id:id>/imports/", imports.ClubImportsView.as_view()),
    path("photos/", photos.PhotosView.as_view()),
    path("matches/", matches.MatchesView.as_view()),
    path("matches/<id:id>/", matches.MatchView.as_view()),
    path("matches/<id:id>/restore/", matches.RestoreView.as_view()),
    path("matches/<id:id>/finish/", matches.FinishView.as_view()),
    path("matches/<id:id>/reopen/", matches.ReopenView.as_view()),
    path("matches/<id:id>/rematch/", matches.RematchView.as_view()),
    path("matches/<id:id>/rounds/", rounds.RoundsView.as_view()),
    path("matches/<id:id>/rounds/<int:number>/", rounds.RoundView.as_view()),
    path("matches/<id:id>/seats/", seats.SeatsView.as_view()),
    path("matches/<id:id>/seats/<int:seat>/", seats.SeatView.as_view()),
    path("matches/<id:id>/links/", links.LinksView.as_view()),
    path("matches/<id:id>/links/<id:link>/", links.LinkView.as_view()),
]
