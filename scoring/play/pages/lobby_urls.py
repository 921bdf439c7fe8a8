from django.urls import path

from scoring.play.pages import joining, lobby, opening

urlpatterns = [
    path("games/", lobby.games, name="games"),
    path("games/bots/", opening.play_bots, name="game_bots"),
    path("games/new/", opening.open_table, name="game_new"),
    path("games/join/", joining.type_code, name="game_code"),
    path("games/join/<slug:secret>/", joining.join, name="game_join"),
]
