"""A phone's camera, and a stand-in for the route that reads its photos."""

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.photos.sending import encoded

WIDTH, HEIGHT = 800, 600


def reading(cards):
    """From "AH 2H 3H; 9S? ?": a semicolon ends a group, "9S?" is unsure and "?" is unread."""
    found = [
        {
            "card": word.rstrip("?") or None,
            "sure": not word.endswith("?"),
            "group": group,
            "at": [[70 + 70 * place, 60 + 140 * group]],
        }
        for group, words in enumerate(cards.split(";"))
        for place, word in enumerate(words.split())
    ]
    return {"width": WIDTH, "height": HEIGHT, "cards": found}


def picture(cards):
    """What the reading describes, so that a failed test's screen makes sense."""
    image = Image.new("RGB", (WIDTH, HEIGHT), "saddlebrown")
    draw = ImageDraw.Draw(image)
    for card in reading(cards)["cards"]:
        x, y = card["at"][0]
        draw.rounded_rectangle((x - 25, y - 25, x + 70, y + 100), 8, "white", "grey")
        draw.text((x, y), card["card"] or "", "black", anchor="mm", font_size=22)
    return encoded(image)


def choose(phone, raw):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("#camera")
    chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": raw})


class Camera:
    def __init__(self, phone):
        self.phone = phone
        self.requests = []  # those not yet answered
        phone.page.route("**/api/v1/photos/", self._hold)

    def _hold(self, route):
        self.requests.append(route)
        self.phone.page.evaluate("window.photoSent = true")

    def next_request(self):
        self.phone.page.wait_for_function("() => window.photoSent && delete window.photoSent")
        return self.requests.pop()

    def send(self, cards=""):
        """Take a photo, and return its request, unanswered."""
        choose(self.phone, picture(cards))
        return self.next_request()

    def take(self, cards):
        """Take a photo in which the server finds these cards."""
        self.send(cards).fulfill(json=reading(cards))
        expect(self.phone.find("#entry .awaited")).to_have_count(0)


def refuse(route, status, code, detail=""):
    route.fulfill(status=status, json={"errors": [{"code": code, "detail": detail, "attr": None, "meta": {}}]})
