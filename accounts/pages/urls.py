from django.urls import path

from accounts.pages import club, invitation, login, me, tokens

urlpatterns = [
    path("login/", login.log_in, name="login"),
    path("logout/", login.log_out, name="logout"),
    path("register/", login.register, name="register"),
    path("recover/<slug:secret>/", login.recover, name="recover"),
    path("account/", me.account_page, name="account"),
    path("account/password/", me.change_password, name="password"),
    path("account/delete/", me.delete_account, name="delete_account"),
    path("account/tokens/", tokens.tokens, name="tokens"),
    path("account/tokens/<id:id>/revoke/", tokens.revoke, name="revoke_token"),
    path("clubs/<id:id>/", club.club_page, name="club"),
    path("clubs/<id:id>/default/", club.make_default, name="default_club"),
    path("clubs/<id:id>/members/<id:member>/remove/", club.remove_member, name="remove_member"),
    path("clubs/<id:id>/invitations/", invitation.invite, name="invite"),
    path("clubs/<id:id>/invitations/<id:invitation>/revoke/", invitation.revoke, name="revoke_invitation"),
    path("join/<slug:secret>/", invitation.join, name="invitation"),
]
