"""Every kind of reason, on a position that it describes, with its sentence in both languages."""

import pytest
from django.utils import translation

from rami.coach import faults, hints
from rami.engine import steps
from rami.engine.writing import read_action
from scoring.play.reason_messages import HINTS, REMARKS, worded
from tests.engine.tables import after, move, position

RIVAL = "2H 5H 3C 6C 4D"


def to_draw(hand, pile="QC", rival=RIVAL, **more):
    return position(f"{hand}|{rival}", pile, decks=2, **more)


def drawn(hand, *args, stock="9C JC 9D", **more):
    """The last card of `hand` has just come from the stock."""
    *held, last = hand.split()
    return after(to_draw(" ".join(held), *args, stock=f"{last} {stock}", **more), "stock")


def empty_stock(round_):
    return round_._replace(stock=(), rules=round_.rules.changed({"empty_stock": "continue"}))


def legal(round_, text):
    actions = [read_action(move(each)) for each in text.split(", ")]
    steps(round_, 0, actions)
    return actions


# The position, the move, then the reason's code, its English and its French.
HINTED = [
    (to_draw("8S", "JK"), "take 1", "take_joker",
     "Take the joker: it can stand for any card.", "Prenez le joker : il remplace n’importe quelle carte."),
    (to_draw("8S", "QH", melds="JH JK KH", joker_swap=True), "take 1", "take_to_swap",
     "Take the Q♥: you can then swap it for a joker on the table.",
     "Prenez la D♥ : vous pourrez l’échanger contre un joker de la table."),
    (to_draw("8S 8D", "8H KC 2S"), "take 3 meld 8S 8D 8H", "dig_to_meld",
     "Take the 8♥: it makes 8♠ 8♥ 8♦, 24 points, for 2 more cards in hand.",
     "Prenez le 8♥ : cela fait 8♠ 8♥ 8♦, soit 24 points, pour 2 cartes de plus en main."),
    (to_draw("8S KS KD", "8H 8D KC"), "take 3 meld 8S 8D 8H", "dig_to_meld",
     "Take the 8♥: it makes 8♠ 8♥ 8♦, 24 points, for 1 more card in hand. You can then play 30 points more.",
     "Prenez le 8♥ : cela fait 8♠ 8♥ 8♦, soit 24 points, pour 1 carte de plus en main. "
     "Vous pourrez ensuite poser 30 points de plus."),
    (to_draw("8S", "AS", melds="2S 3S 4S"), "take 1 on 0 AS", "dig_to_lay_off",
     "Take the A♠: you can add A♠ to 2♠ 3♠ 4♠, 1 point.",
     "Prenez l’A♠ : vous pouvez ajouter A♠ à 2♠ 3♠ 4♠, soit 1 point."),
    (to_draw("8S 8D"), "stock", "draw",
     "Draw from the stock: no discard can be played at once.",
     "Piochez : aucune carte de la défausse ne peut être posée tout de suite."),
    (to_draw("8S JK 4H", "8H"), "stock", "draw_to_keep_joker",
     "Draw from the stock: playing the 8♥ would use up a joker.", "Piochez : poser le 8♥ vous coûterait un joker."),
    (to_draw("3S 3H", "3D AS KH"), "stock", "draw_to_stay_light",
     "Draw from the stock: taking the 3♦ brings 9 points, but also 2 more cards in hand, worth 25 points.",
     "Piochez : prendre le 3♦ rapporte 9 points, mais aussi 2 cartes de plus en main (25 points à perdre)."),
    (to_draw("JC", "KH 2S AH 7D", melds="10H JH QH"), "stock", "draw_to_stay_light",
     "Draw from the stock: taking the K♥ brings 25 points, but also 2 more cards in hand, worth 9 points.",
     "Piochez : prendre le R♥ rapporte 25 points, mais aussi 2 cartes de plus en main (9 points à perdre)."),
    (to_draw("7S 6D JK QC", "7D", melds="3D 4D 5D"), "stock", "draw_rather",
     "Draw from the stock: the 7♦ would bring 7 points now, but a new card promises more.",
     "Piochez : le 7♦ rapporterait 7 points tout de suite, mais une nouvelle carte promet davantage."),
    (drawn("KS QS 9H", "JK KH"), "discard KS", "discard_spare",
     "Discard the K♠: it is the card that you can best spare.",
     "Défaussez le R♠ : c’est la carte qui vous manquera le moins."),
    (to_draw("QS KS AS QD 2C", "QH"), "stock", "draw_for_more",
     "Draw from the stock: the Q♥ adds no points to what you can already meld.",
     "Piochez : la D♥ n’ajoute aucun point à ce que vous pouvez déjà étaler."),
    (to_draw("3S 3H KD", "3D"), "stock", "draw_rather",
     "Draw from the stock: the 3♦ would bring 9 points now, but a new card promises more.",
     "Piochez : le 3♦ rapporterait 9 points tout de suite, mais une nouvelle carte promet davantage."),
    (empty_stock(to_draw("3S")), "pass", "pass",
     "Pass: the stock is empty, and no discard can be played.",
     "Passez : la pioche est vide, et aucune carte de la défausse ne peut être posée."),
    (empty_stock(to_draw("3S 3H", "3D AS KH")), "pass", "pass_rather",
     "Pass: ending the round now promises more than taking a discard.",
     "Passez : finir la manche maintenant promet davantage que puiser dans la défausse."),
    (drawn("QH 2S", melds="JH JK KH", joker_swap=True), "swap 0 QH", "swap_joker",
     "Put the Q♥ in the joker's place: you get the joker, which can stand for any card.",
     "Mettez la D♥ à la place du joker : vous prenez le joker, qui remplace n’importe quelle carte."),
    (drawn("KH JK AH 2S 7D"), "meld AH KH JK, discard 2S", "meld",
     "Meld joker K♥ A♥: that scores 40 points, and those cards can no longer count against you.",
     "Étalez joker R♥ A♥ : cela rapporte 40 points, et ces cartes ne compteront plus contre vous."),
    (drawn("JS 2D", melds="8S 9S 10S"), "on 0 JS, discard 2D", "lay_off",
     "Add J♠ to 8♠ 9♠ 10♠: that scores 10 points for you. You can go out this turn.",
     "Ajoutez V♠ à 8♠ 9♠ 10♠ : cela vous rapporte 10 points. Vous pouvez sortir à ce tour."),
    (after(drawn("JS 2D", melds="8S 9S 10S"), "on 0 JS"), "discard 2D", "discard_to_go_out",
     "Discard the 2♦: it is your last card, so you go out.",
     "Défaussez le 2♦ : c’est votre dernière carte, vous sortez."),
    (drawn("JS 2D", melds="8S 9S 10S"), "discard 2D", "hold_back",
     "Discard the 2♦: you could play more, but waiting promises more for the match.",
     "Défaussez le 2♦ : vous pourriez poser davantage, mais attendre vaut mieux pour la partie."),
    (drawn("KS KD JK 7H 2D"), "discard 2D", "keep_joker",
     "Discard the 2♦, and keep your joker for now: it can help you go out later.",
     "Défaussez le 2♦, et gardez votre joker : il pourra vous aider à sortir."),
    (drawn("AS 2D", stock="9C"), "discard AS", "discard_before_the_end",
     "Discard the A♠: the stock is running out, and it would count 15 points against you.",
     "Défaussez l’A♠ : la pioche s’épuise, et cette carte vous coûterait 15 points."),
    (drawn("KS 2D", rival="4D"), "discard KS", "discard_high",
     "Discard the K♠: an opponent is down to 1 card, and it would count 10 points against you.",
     "Défaussez le R♠, qui vous coûterait 10 points : un adversaire a seulement 1 carte en main."),
    (drawn("KS KD 2D"), "discard 2D", "discard_loose",
     "Discard the 2♦: it goes with none of your other cards.",
     "Défaussez le 2♦ : cette carte ne va avec aucune de vos autres."),
    (drawn("7S 8S QH", "QC QS"), "discard 7S", "discard_safe",
     "Discard the 7♠: it makes no meld in sight, whereas the Q♥ would make one with Q♣ Q♠.",
     "Défaussez le 7♠ : cela ne forme aucune combinaison visible, alors que la D♥ en formerait une avec D♣ D♠."),
    (drawn("7S 8S"), "discard 7S", "discard_spare",
     "Discard the 7♠: it is the card that you can best spare.",
     "Défaussez le 7♠ : c’est la carte qui vous manquera le moins."),
]  # fmt: skip
# The position, the move played and the better one, then as above.
REMARKED = [
    (to_draw("8S", "JK"), "stock", "take 1", "missed_joker",
     "There was a joker on top of the pile, and it can stand for any card.",
     "Il y avait un joker sur la défausse, et il remplace n’importe quelle carte."),
    (to_draw("KS KD 2S", "KH"), "stock", "take 1 meld KS KD KH", "missed_dig",
     "You could have taken the K♥: it made K♠ K♥ K♦, 30 points.",
     "Vous pouviez prendre le R♥ : cela faisait R♠ R♥ R♦, soit 30 points."),
    (to_draw("2S", "JS QS", melds="8S 9S 10S"), "take 1", "take 2 on 0 JS", "missed_lay_off",
     "You could have taken the J♠ and added J♠ to 8♠ 9♠ 10♠, 10 points, for 1 more card in hand. "
     "You could then play 10 points more.",
     "Vous pouviez prendre le V♠ et ajouter V♠ à 8♠ 9♠ 10♠, soit 10 points, pour 1 carte de plus en main. "
     "Vous pouviez ensuite poser 10 points de plus."),
    (to_draw("2S 7H"), "take 1", "stock", "took_loose_card",
     "You took the Q♣, which went with none of your cards.",
     "Vous avez pris la D♣, qui n’allait avec aucune de vos cartes."),
    (to_draw("3S 3H", "3D AS KH"), "take 3 meld 3S 3H 3D", "stock", "dug_too_deep",
     "Taking the 3♦ brought 9 points, but also 2 more cards in hand, worth 25 points.",
     "Prendre le 3♦ a rapporté 9 points, mais aussi 2 cartes de plus en main (25 points à perdre)."),
    (to_draw("3S JK KD", "3D"), "take 1 meld 3S 3D JK=3H", "stock", "spent_joker",
     "You used up a joker that could have helped you later.",
     "Vous avez dépensé un joker qui aurait pu servir plus tard."),
    (drawn("3S 3D JK KD 7H"), "meld 3S 3D JK=3H, discard 7H", "discard 7H", "spent_joker",
     "You used up a joker that could have helped you later.",
     "Vous avez dépensé un joker qui aurait pu servir plus tard."),
    (drawn("2S 2D 2C 7H"), "meld 2S 2D 2C, discard 7H", "discard 7H", "went_out_early",
     "Going out ended the round with only 6 points on the table for you.",
     "En sortant, vous avez fini la manche avec seulement 6 points sur la table."),
    (drawn("2S 2D 2C 7H"), "discard 7H", "meld 2S 2D 2C, discard 7H", "missed_going_out",
     "You could have gone out, and caught the others with their cards in hand.",
     "Vous pouviez sortir, et surprendre les autres avec leurs cartes en main."),
    (drawn("JK 7H 2S"), "discard JK", "discard 2S", "threw_joker",
     "You threw away a joker, which can stand for any card.",
     "Vous avez jeté un joker, qui remplace n’importe quelle carte."),
    (drawn("QH 2S", melds="JH JK KH", joker_swap=True), "discard 2S", "swap 0 QH, discard 2S", "missed_swap",
     "You could have swapped the Q♥ for a joker on the table.",
     "Vous pouviez échanger la D♥ contre un joker de la table."),
    (drawn("KS KD KH 7H 2S"), "discard 2S", "meld KS KD KH, discard 2S", "kept_cards",
     "You could have played K♠ K♥ K♦ for 30 points. Cards left in hand count against you.",
     "Vous pouviez poser R♠ R♥ R♦ pour 30 points. Les cartes restées en main comptent contre vous."),
    (drawn("KS KD KH AS AD AH 7H 2S"), "discard 2S", "meld KS KD KH, meld AS AD AH, discard 2S", "kept_cards",
     "You could have played K♠ K♥ K♦ for 30 points. Cards left in hand count against you. "
     "Other cards would have added 45 points.",
     "Vous pouviez poser R♠ R♥ R♦ pour 30 points. Les cartes restées en main comptent contre vous. "
     "D’autres cartes auraient ajouté 45 points."),
    (drawn("QH 2S", "JH 3D KH"), "discard QH", "discard 2S", "fed_meld",
     "You discarded the Q♥, which made a meld with J♥ K♥, in plain sight.",
     "Vous avez défaussé la D♥, qui formait une combinaison avec V♥ R♥, à la vue de tous."),
    (drawn("AH 7S", rival="4D"), "discard 7S", "discard AH", "kept_high_card",
     "The round could end at any moment, and you kept the A♥: 15 points against you.",
     "La manche pouvait finir à tout moment, et vous avez gardé l’A♥ : 15 points contre vous."),
    (drawn("7S 8S KD"), "discard 7S", "discard KD", "broke_pair",
     "You discarded the 7♠, which was one card short of a meld with the 8♠.",
     "Vous avez défaussé le 7♠ : avec le 8♠, il ne manquait qu’une carte pour une combinaison."),
    (drawn("AH 7S"), "discard AH", "discard 7S", "threw_high_card",
     "You offered the A♥, worth 15 points to whoever melds it, rather than the 7♠.",
     "Vous avez offert l’A♥, soit 15 points pour qui l’étalera, plutôt que le 7♠."),
    (drawn("KH 10S"), "discard KH", "discard 10S", "did_worse",
     "When the round is played out many times from what you could see, the other move does better.",
     "Quand on rejoue la manche de nombreuses fois d’après ce que vous pouviez voir, l’autre coup fait mieux."),
]  # fmt: skip


def told(reason):
    sentences = []
    for language in ("en", "fr"):
        with translation.override(language):
            sentences.append(worded(*reason)["detail"].replace("\N{NO-BREAK SPACE}", " "))
    return [reason.code, *sentences]


@pytest.mark.parametrize("case", HINTED, ids=lambda case: case[2])
def test_a_hints_reason(case):
    round_, actions, *expected = case
    assert told(hints.explain(round_.view(0), legal(round_, actions))) == expected


@pytest.mark.parametrize("case", REMARKED, ids=lambda case: case[3])
def test_a_remarks_reason(case):
    round_, played, better, *expected = case
    assert told(faults.explain(round_.view(0), legal(round_, played), legal(round_, better))) == expected


def test_every_kind_has_its_case():
    assert {case[2] for case in HINTED} == set(HINTS)
    assert {case[3] for case in REMARKED} == set(REMARKS) - {"no_remark", "not_judged"}
