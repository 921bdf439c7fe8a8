from django.urls import path

from scoring.pages import board, clubs, exports, history, home, importing, options, player, rules, share, standings

urlpatterns = [
    path("", home.home, name="home"),
    path("history/", history.history, name="history"),
    path("import/", importing.import_page, name="import"),
    path("rules/", rules.standard_rules, name="rules"),
    path("players/<id:id>/", player.player_page, name="player"),
    path("clubs/<id:id>/standings/", standings.standings, name="standings"),
    path("clubs/<id:id>/export.<slug:kind>", exports.of_club, name="club_export"),
    path("clubs/<id:id>/fold/", clubs.fold_club, name="fold_club"),
    path("matches/<id:id>/", board.match_page, name="match"),
    path("matches/<id:id>/rematch/", board.rematch, name="match_rematch"),
    path("matches/<id:id>/rules/", rules.match_rules, name="match_rules"),
    path("matches/<id:id>/share/", share.share, name="match_share"),
    path("matches/<id:id>/share/<id:link>/revoke/", share.revoke, name="match_revoke"),
    path("matches/<id:id>/options/", options.options, name="match_options"),
    path("matches/<id:id>/export.<slug:kind>", exports.of_match, name="match_export"),
    path("matches/<id:id>/seats/<int:seat>/", options.change_seat, name="match_seat"),
    path("matches/<id:id>/finish/", options.finish, name="match_finish"),
    path("matches/<id:id>/reopen/", options.reopen, name="match_reopen"),
    path("matches/<id:id>/delete/", options.delete, name="match_delete"),
    path("matches/<id:id>/restore/", options.restore, name="match_restore"),
    path("t/<slug:secret>/", board.linked_match_page, name="link"),
    path("t/<slug:secret>/<id:id>/", board.linked_match_page, name="linked_match"),
    path("t/<slug:secret>/<id:id>/rules/", rules.linked_rules, name="linked_rules"),
]
