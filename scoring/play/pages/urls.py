from django.urls import path

from scoring.play.pages import joining, lessons, lobby, opening, rematch, table

urlpatterns = [
    path("learn/", lessons.learn, name="learn"),
    path("games/", lobby.games, name="games"),
    path("games/bots/", opening.play_bots, name="game_bots"),
    path("games/new/", opening.open_table, name="game_new"),
    path("games/join/", joining.type_code, name="game_code"),
    path("games/join/<slug:secret>/", joining.join, name="game_join"),
    path("games/<id:id>/", table.game_page, name="game"),
    path("games/<id:id>/rematch/", rematch.rematch, name="game_rematch"),
    path("games/<id:id>/rounds/<int:number>/", table.round_page, name="game_round"),
    path("t/<slug:secret>/games/<id:id>/", table.linked_game_page, name="linked_game"),
    path("t/<slug:secret>/games/<id:id>/rounds/<int:number>/", table.linked_round_page, name="linked_game_round"),
]
