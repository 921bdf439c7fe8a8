"""Damaged rounds of cards, read in either notation and then scored."""

from rami.problems.refusal_messages import BrokenRule
from rami.rules import PRESETS, Entry, Notation, Refusal, Rules, read_cards, read_groups, score_round
from rami.rules import vocabulary as words
from tests.fuzzing.mutation import mutated

GROUPS = {
    Notation.EN: "AH 2H 3H|QS KS AS|7S 7H 7D 7C|JK=AS 2S 3S|3H 4H JK|JK JK=9D TD|A=low|AC=high|2C 3C 4C|JC QC KC|A A A"
    "|queen of spades and king of spades|4-5-6 diamonds|8♠9♠10♠|JK 2 A|A 2 3 4 5 6 7 8 9 10 J Q K|5C; 6C|JK",
    Notation.FR: "1C 2C 3C|DP RP AP|7P 7C 7K 7T|JK=1P 2P 3P|as de cœur=bas|valet, dame et roi de trèfle|V♦ D♦ R♦"
    "|4 5 6 ca|joker 9 10 pique|as=haut|🃏=8♥️ 9♥️ 10♥️|2T 3T 4T",
}
WORDS = [*words.RANK_WORDS, *words.SUIT_WORDS, *sorted(words.JOKER_WORDS), *words.OF_WORDS, *words.AND_WORDS]
SCRAPS = [
    *"AKQJTVDRSHCP0123456789 ,;=-\n\t\0²٣ß½\u0301\u200b\u2028\ufe0f\ud800\uff1d",
    *(f" {word} " for word in WORDS),
    *(f"={mark}" for mark in words.MARK_WORDS),
    *[" JK ", " JK=", " A "] * 10,
]
RULES = [*PRESETS.values(), Rules(decks=2, jokers_per_deck=3), Rules(decks=2, unnamed_jokers=True), Rules(low_ace=15)]


def make(chance):
    notation = chance.choice(list(Notation))
    groups = GROUPS[chance.choice([notation] * 9 + list(Notation))].split("|")

    def text():
        group = chance.choice(groups)
        return mutated(chance, group, SCRAPS, chance.choice([1, 1, 6])) if chance.random() < 0.4 else group

    def entry():
        melded = [text() for _group in range(chance.randint(0, 3))]
        shapes = [melded, "; ".join(melded), [group.split(" ") for group in melded]]
        return chance.choice(shapes), chance.choice(["", text()]), chance.random() < 0.1

    return [entry() for _player in range(chance.choice([1, 1, 2, 3, 8]))], notation, chance.choice(RULES)


def read(written, notation, rules):
    try:
        entries = [
            Entry(read_groups(melded, notation), read_cards(hand, notation), went_out=out)
            for melded, hand, out in written
        ]
        scored = score_round(entries, rules)
    except Refusal as refusal:
        # A refusal is clean only if it can be put into words.
        raise BrokenRule(refusal, notation=notation) from None
    # Rounds are stored as text, so what was accepted must read back the same.
    for each in scored:
        for cards in (*each.entry.melded, each.entry.hand):
            assert tuple(card for code in map(str, cards) for card in read_cards(code)) == tuple(cards)
