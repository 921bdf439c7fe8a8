from django.urls import path

from accounts.api import auth, clubs, me

urlpatterns = [
    path("auth/guest/", auth.GuestView.as_view()),
    path("auth/register/", auth.RegisterView.as_view()),
    path("auth/login/", auth.LoginView.as_view()),
    path("auth/logout/", auth.LogoutView.as_view()),
    path("me/", me.MeView.as_view()),
    path("me/password/", me.PasswordView.as_view()),
    path("me/bring-along/", me.BringAlongView.as_view()),
    path("tokens/", me.TokensView.as_view()),
    path("tokens/<id:id>/", me.TokenView.as_view()),
    path("clubs/", clubs.ClubsView.as_view()),
    path("clubs/join/", clubs.JoinView.as_view()),
    path("clubs/<id:id>/", clubs.ClubView.as_view()),
    path("clubs/<id:id>/members/", clubs.MembersView.as_view()),
    path("clubs/<id:id>/members/<id:member>/", clubs.MemberView.as_view()),
    path("clubs/<id:id>/invitations/", clubs.InvitationsView.as_view()),
    path("clubs/<id:id>/invitations/<id:invitation>/", clubs.InvitationView.as_view()),
]
