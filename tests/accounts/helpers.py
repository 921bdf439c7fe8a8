from tests.client import Client, ok

ANNE = {"username": "Anne", "password": "seven of hearts"}
WRONG = {**ANNE, "password": "eight of spades"}


def bearer(token):
    return Client(HTTP_AUTHORIZATION=f"Bearer {token}")


def browser(user, **options):
    client = Client(**options)
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def listed(client, path, field="id"):
    return [row[field] for row in ok(client.get(path))["results"]]


def join(client, owner, club):
    secret = ok(owner.post(f"{club}invitations/"), 201)["secret"]
    return ok(client.post("clubs/join/", {"secret": secret}))
