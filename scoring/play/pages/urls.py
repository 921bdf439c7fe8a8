from django.urls import include, path

from scoring.play.pages import table

urlpatterns = [
    path("", include("scoring.play.pages.lobby_urls")),
    path("games/<id:id>/", table.game_page, name="game"),
    path("games/<id:id>/rounds/<int:number>/", table.round_page, name="game_round"),
    path("t/<slug:secret>/games/<id:id>/", table.linked_game_page, name="linked_game"),
    path("t/<slug:secret>/games/<id:id>/rounds/<int:number>/", table.linked_round_page, name="linked_game_round"),
]
