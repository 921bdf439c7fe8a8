"""Reading cards as people write them, in English and French."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from rami.rules import vocabulary as words
from rami.rules.cards import ACE, JOKER, Card, Suit
from rami.rules.refusal import Refusal
from rami.rules.rulesets import MOST_CARDS
from rami.rules.vocabulary import Notation

Written = str | Sequence[str]

_LONGEST_WORD = 40  # characters
_LONGEST_TEXT = _LONGEST_WORD * MOST_CARDS
_GROUP_BREAK = re.compile(r"[;\n\r\u2028\u2029]+")
_WORD = re.compile(r"[^\s,\-\u2010-\u2015\u2212]+")
_AFTER_SYMBOL = re.compile(rf"(\w[{words.SUIT_SYMBOLS}][\ufe0e\ufe0f]?)(?=\w)")


# Cached, because loading a stored round reads about a hundred cards.
@lru_cache(maxsize=1_024)
def read_card(text: str, notation: Notation = Notation.EN) -> Card:
    """Read a text that must hold exactly one card."""
    cards = read_cards(text, notation)
    if len(cards) != 1:
        raise Refusal("unknown_card", card=text[:_LONGEST_WORD])
    return cards[0]


def read_cards(written: Written, notation: Notation = Notation.EN) -> tuple[Card, ...]:
    """Read a hand, or one group, from a text or a list of texts. The cards keep their order."""
    _check_length(written)
    cards: list[Card] = []
    for text in [written] if isinstance(written, str) else written:
        for line in _GROUP_BREAK.split(text):
            cards += _read_line(line, notation)
            _check_count(len(cards))
    return tuple(cards)


def read_groups(written: str | Sequence[Written], notation: Notation = Notation.EN) -> tuple[tuple[Card, ...], ...]:
    """Read melded cards as groups. Each item of a list is a group, and so is each line or `;` part of a text."""
    _check_length(written)
    groups = []
    count = 0
    for item in [written] if isinstance(written, str) else written:
        for part in _GROUP_BREAK.split(item) if isinstance(item, str) else [item]:
            if group := read_cards(part, notation):
                groups.append(group)
                count += len(group)
                _check_count(count)
    return tuple(groups)


def write_in(card: Card, notation: Notation) -> str:
    """Write a card in that notation. In French, the suit is written as a symbol."""
    if notation == Notation.EN or card.rank is None:
        return str(card)
    face = words.FRENCH_LETTERS.get(card.rank, str(card.rank)) + words.SYMBOLS.get(card.suit, "")
    return ("JK=" if card.joker else "") + face + (f"={card.mark}" if card.mark else "")


def _length(written: str | Sequence[Written]) -> int:
    """The length in characters, plus one for each item of a list, so that empty items count too."""
    return len(written) if isinstance(written, str) else len(written) + sum(map(_length, written))


def _check_length(written: str | Sequence[Written]) -> None:
    """Refuse overlong input. The limit on cards is not enough, since blank lines and filler words hold none."""
    if _length(written) > _LONGEST_TEXT:
        raise Refusal("too_many_copies", reason="cards", limit=MOST_CARDS)


def _check_count(count: int) -> None:
    if count > MOST_CARDS:
        raise Refusal("too_many_copies", reason="cards", limit=MOST_CARDS)


def _read_line(line: str, notation: Notation) -> list[Card]:
    typed = _split(line)
    cards: list[Card] = []
    for word, following in _with_next(typed):
        folded = _fold(word)
        if folded in words.AND_WORDS:
            continue
        if folded in words.OF_WORDS and following:
            if _lone_suit(following, notation):
                continue
            # Quote both words: in "dame de piqeu", the mistake is not "de".
            raise _unknown(f"{word} {following}", notation, elsewhere=bool(_lone_suit(following, _other(notation))))
        if suit := _lone_suit(word, notation):
            cards = _cover(cards, suit, word)
        else:
            cards.append(_read_word(word, following, notation))
    return cards


def _split(line: str) -> list[str]:
    line = _AFTER_SYMBOL.sub(r"\1 ", "=".join(part.strip() for part in line.split("=")))
    typed: list[str] = _WORD.findall(line)
    for word in typed:
        if len(word) > _LONGEST_WORD:
            raise Refusal("unknown_card", card=word[:_LONGEST_WORD] + "…")
    for word, following in _with_next(typed):
        # "three kings" would otherwise read as a 3 and a king.
        if _fold(following) in words.PLURAL_WORDS and _is_quantity(word):
            raise Refusal("unknown_card", reason="quantity", card=f"{word} {following}")
    return [word for word in typed if _fold(word)]


def _with_next(typed: list[str]) -> Iterator[tuple[str, str]]:
    return zip(typed, [*typed[1:], ""], strict=False)


def _is_quantity(word: str) -> bool:
    folded = _fold(word)
    counts = folded not in words.PLURAL_WORDS and 2 <= words.RANK_WORDS.get(folded, 0) <= 10
    return counts or folded.isdigit()


@lru_cache(maxsize=4096)
def _fold(word: str) -> str:
    """Lower case without accents, emoji selectors or invisible characters."""
    letters = unicodedata.normalize("NFKD", word).casefold().replace("œ", "oe")
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))


def _lone_suit(word: str, notation: Notation) -> Suit | None:
    name = _fold(word).partition("=")[0]
    two_letters = words.SUIT_CODES[notation].get(name) if len(name) > 1 else None
    return words.SUIT_WORDS.get(name, two_letters)


def _cover(cards: list[Card], suit: Suit, word: str) -> list[Card]:
    """Give a suit written alone to the suitless ranks before it. A mark on it goes to the ace just before."""
    covered = [card._replace(suit=suit) if card.rank and not card.suit else card for card in cards]
    if covered == cards:
        raise Refusal("unknown_card", reason="suit_alone", card=word)
    _, marked, mark = _fold(word).partition("=")
    if marked:
        if mark not in words.MARK_WORDS or covered[-1].rank != ACE:
            raise Refusal("unknown_card", card=word)
        covered[-1] = covered[-1]._replace(mark=words.MARK_WORDS[mark])
    return covered


def _read_word(word: str, following: str, notation: Notation) -> Card:
    before_suit = _fold(following) in words.OF_WORDS or _lone_suit(following, notation) is not None
    if card := _card(_fold(word), notation, before_suit):
        return card
    other = _other(notation)
    raise _unknown(word, notation, elsewhere=bool(_card(_fold(word), other, before_suit) or _lone_suit(word, other)))


def _other(notation: Notation) -> Notation:
    return Notation.FR if notation == Notation.EN else Notation.EN


def _unknown(text: str, notation: Notation, *, elsewhere: bool) -> Refusal:
    """Build an `unknown_card` refusal, with a hint if the text is valid in the other notation (`elsewhere`)."""
    hint = {"reason": "notation", "notation": _other(notation).value} if elsewhere else {}
    return Refusal("unknown_card", card=text, **hint)


def _card(folded: str, notation: Notation, before_suit: bool) -> Card | None:
    """Parse `[JK=]face[=mark]` or a bare joker. Returns None if the word is not a card."""
    parts = folded.split("=")
    joker = parts[0] in words.JOKER_WORDS
    if joker and len(parts) == 1:
        return JOKER
    name, *marks = parts[1:] if joker else parts
    face = Card(ACE) if name == "as" and before_suit else _faces(notation).get(name)
    if face is None:
        return None
    if not marks:
        return face._replace(joker=joker)
    if face.rank == ACE and len(marks) == 1 and marks[0] in words.MARK_WORDS:
        return face._replace(joker=joker, mark=words.MARK_WORDS[marks[0]])
    return None


@cache
def _faces(notation: Notation) -> dict[str, Card]:
    """Every one-word spelling of a rank, with or without a suit."""
    codes = words.RANK_CODES[notation]
    ranks = words.RANK_WORDS | codes
    bare = {name: Card(rank) for name, rank in ranks.items()}
    worded = {
        name + of + suit_name: Card(rank, suit)
        for name, rank in ranks.items()
        for of in ("", *words.OF_WORDS)
        for suit_name, suit in words.SUIT_WORDS.items()
    }
    coded = {
        name + letters: Card(rank, suit)
        for name, rank in codes.items()
        for letters, suit in words.SUIT_CODES[notation].items()
    }
    # Codes come last so that, in English, "as" is the ace of spades.
    return bare | worded | coded
