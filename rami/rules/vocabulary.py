"""What people call ranks and suits, in lower case and without accents."""

from enum import StrEnum

from rami.rules.cards import ACE, JACK, KING, QUEEN, Mark, Suit


class Notation(StrEnum):
    """Whose letters are meant: `7C` is clubs in English and hearts (cœur) in French."""

    EN = "en"
    FR = "fr"


def _counted(words: str) -> dict[str, int]:
    return {word: rank for rank, word in enumerate(words.split(), start=ACE)}


def _by_suit(*spellings: str) -> dict[str, Suit]:
    return {word: suit for suit, words in zip(Suit, spellings, strict=True) for word in words.split()}


_NUMBERS = {str(rank): rank for rank in range(2, 11)}

RANK_CODES = {
    Notation.EN: _NUMBERS | {"a": ACE, "t": 10, "j": JACK, "q": QUEEN, "k": KING},
    Notation.FR: _NUMBERS | {"a": ACE, "as": ACE, "1": ACE, "v": JACK, "d": QUEEN, "r": KING},
}
SUIT_CODES = {
    Notation.EN: _by_suit("s", "h", "d", "c"),
    Notation.FR: _by_suit("p pi", "c co", "k ca", "t tr"),
}

_SINGULARS = (
    _counted("ace two three four five six seven eight nine ten jack queen king")
    | _counted("as deux trois quatre cinq six sept huit neuf dix valet dame roi")
    | {"deuce": 2, "knave": JACK, "reine": QUEEN}
)
_PLURALS = {f"{word}s": rank for word, rank in _SINGULARS.items() if word[-1] not in "sx"} | {"sixes": 6}
RANK_WORDS = _SINGULARS | _PLURALS
PLURAL_WORDS = {*_PLURALS, "jokers"}

SUIT_SYMBOLS = "♠♤♥♡❤♦♢♣♧"
SUIT_WORDS = _by_suit(
    "♠ ♤ spade spades pique piques",
    "♥ ♡ ❤ heart hearts coeur coeurs",
    "♦ ♢ diamond diamonds carreau carreaux carreaus",
    "♣ ♧ club clubs trefle trefles",
)
JOKER_WORDS = {"jk", "joker", "jokers", "🃏"}
MARK_WORDS = {"low": Mark.LOW, "bas": Mark.LOW, "high": Mark.HIGH, "haut": Mark.HIGH}
OF_WORDS = ("of", "de")
AND_WORDS = ("and", "et")

FRENCH_LETTERS = {ACE: "A", JACK: "V", QUEEN: "D", KING: "R"}
SYMBOLS: dict[Suit | None, str] = dict(zip(Suit, "♠♥♦♣", strict=True))
