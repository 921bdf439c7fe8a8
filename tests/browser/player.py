"""Someone at the table of a digital game."""

from playwright.sync_api import expect

# Milliseconds between the others' moves. The menu's own paces would make the tests wait.
NO_PAUSE = "localStorage.setItem('rami.game.pace', localStorage.getItem('rami.game.pace') ?? '0')"
# The home page's form, without the cost of drawing the scoreboard that it leads to.
BECOME_A_GUEST = """async () => {
  const form = document.getElementById("start");
  for (const [place, name] of ["One", "Two"].entries()) form.querySelectorAll("[name=player]")[place].value = name;
  return (await fetch("/", { method: "POST", body: new FormData(form), redirect: "manual" })).type;
}"""
CARDS = "(cards) => cards.map((card) => card.dataset.card)"


class Player:
    def __init__(self, phone, name=None):
        """With a name, a new guest. Without, a stranger."""
        self.phone, self.page, self.find = phone, phone.page, phone.find
        phone.context.add_init_script(NO_PAUSE)
        if name:
            phone.open("/")
            assert phone.page.evaluate(BECOME_A_GUEST) == "opaqueredirect"
            phone.call("PATCH", "me/", {"name": name})

    def open_game(self, **body):
        self.sit(self.phone.call("POST", "games/", body))
        return self.game

    def join(self, game):
        self.sit(self.phone.call("POST", "games/join/", {"code": game["join_code"]}))

    def sit(self, game):
        self.game = game
        self.phone.open(f"/games/{game['id']}/")

    def api(self, method, path="", body=None):
        return self.phone.call(method, f"games/{self.game['id']}/{path}", body)

    def cards(self, place):
        return self.find(f"{place} [data-card]").evaluate_all(CARDS)

    def expect_cards(self, place, cards):
        self.page.wait_for_function(
            "([place, cards]) => [...document.querySelectorAll(place)].map((c) => c.dataset.card).join(' ') === cards",
            arg=[f"{place} [data-card]", cards],
        )

    def wait_for_turn(self):
        expect(self.find("#table.my-turn[data-busy=false]")).to_be_visible()

    def touch(self, place, card):
        """On the corner, which is all that shows of a card in a spread."""
        self.find(f'{place} [data-card="{card}"]').first.tap(position={"x": 12, "y": 18})

    def pick(self, cards):
        for card in cards.split():
            self.touch("#hand", card)

    def command(self, key):
        self.phone.tap(f'#commands [data-key="{key}"]')

    def draw(self):
        self.wait_for_turn()
        self.phone.tap("#stock")
        expect(self.find("#table[data-busy=false] [data-key=discard]")).to_be_visible()

    def discard(self, card):
        self.wait_for_turn()
        self.pick(card)
        self.command("discard")

    def follow_advice(self):
        """Make the move that a hint or a lesson has lit, and wait until the table has shown it."""
        before = self.find("#log li").count()
        digs, draws = (self.find(f"{place}.advised").count() for place in ("#pile ", "#stock"))
        if digs:
            self.find("#pile .advised").tap(position={"x": 12, "y": 18})
        unpicked = self.find("#hand .advised[aria-pressed=false]")
        while unpicked.count():
            unpicked.first.tap(position={"x": 12, "y": 18})
        is_one_card = self.find("#hand .advised").count() == 1 and not digs
        if draws or self.find(".meld.advised").count():
            self.phone.tap("#stock" if draws else ".meld.advised")
        else:
            self.phone.tap("#commands [data-key=discard]" if is_one_card else "#commands .primary")
        expect(self.find("#log li").nth(before).or_(self.find(".reading").first).first).to_be_attached()
        if self.find("dialog[open] .reading").count():
            self.find(".reading").first.tap()
            expect(self.find("#log li").nth(before)).to_be_attached()
        expect(self.find("#table[data-busy=false], dialog[open]").first).to_be_attached()
