from django.urls import path

from scoring.play.api import coach, games, moves, turns

urlpatterns = [
    path("games/", games.GamesView.as_view()),
    path("games/join/", games.JoinView.as_view()),
    path("games/<id:id>/", games.GameView.as_view()),
    path("games/<id:id>/actions/", moves.ActionsView.as_view()),
    path("games/<id:id>/plays/", moves.PlaysView.as_view()),
    path("games/<id:id>/rounds/<int:number>/", moves.RoundView.as_view()),
    path("games/<id:id>/rounds/<int:number>/review/", coach.ReviewView.as_view()),
    path("games/<id:id>/hint/", coach.HintView.as_view()),
    path("games/<id:id>/events/", moves.EventsView.as_view()),
    path("games/<id:id>/record/", moves.RecordView.as_view()),
    path("games/<id:id>/start/", games.StartView.as_view()),
    path("games/<id:id>/resume/", games.ResumeView.as_view()),
    path("games/<id:id>/resign/", games.ResignView.as_view()),
    path("games/<id:id>/abandon/", games.AbandonView.as_view()),
    path("games/<id:id>/rematch/", games.RematchView.as_view()),
    path("turns/", turns.TurnsView.as_view()),
]
