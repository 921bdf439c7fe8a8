"""Heuristics that guess what a column is from its title and its values."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise

from scoring.imports import cell_values

_ROLES = {
    "round": "round rounds rd rnd hand hands deal turn manche manches main mains tour tours donne donnes "
    "n no nr num numero number #",
    "id": "id index idx row ligne unnamed",
    "date": "date dates day jour when quand played datetime timestamp horodateur",
    "match": "match matches game games partie parties session seance soiree evening night",
    "dealer": "dealer dealt donneur donneuse distributeur",
    "notes": "note notes comment comments commentaire commentaires remarque remarques remark remarks memo "
    "observation observations",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}
_FILLERS = {*"de la du of the at on by n no nr num numero number id # 0 name nom".split()}  # noqa: SIM905
_FIGURES = re.compile(
    r"\b(total|totals|totaux|sum|somme|cumul|cumule|cumulative|running|diff|difference|ecart|average|moyenne|year|"
    r"annee|month|mois|week|semaine|time|heure|duration|duree|minutes|players|joueurs|winner|gagnante?|"
    r"vainqueur|target|objectif)\b"
)
_THINGS = re.compile(
    r"(table|room|salle|seat|siege|stake|bet|wager|pot|kitty|prize|price|cost|fee|amount|money|mise|enjeu|"
    r"cagnotte|prix|montant|gain|season|saison|edition|level|niveau|age|card|carte|deck|paquet|meld|bonus|malus|"
    r"penalty|penalties|penalite|handicap|rank|rang|place|position|classement|wins|victoire|temperature)s?"
)


def _telling_words(title: str) -> list[str]:
    # Ignore anything in brackets, as in "Date (dd/mm/yy)".
    words = re.findall(r"[^\W_]+|#", re.sub(r"(?<=.)\([^()]*\)", "", cell_values.fold(title)))
    return [word for word in words if word not in _FILLERS] or words[:1]


def role(title: str) -> str | None:
    roles = [_ROLE_OF.get(word) for word in _telling_words(title)]
    # "Game date" is a date, and "Game notes" are notes.
    return None if not roles or None in roles else next((r for r in ("date", "notes") if r in roles), roles[0])


def is_statistic_title(title: str) -> bool:
    """Whether the title is one like "Total" or "Year": a column that may hold numbers, but is never a player."""
    return bool(_FIGURES.search(cell_values.fold(title)))


def is_unlikely_player_title(title: str) -> bool:
    """Whether the title is one like "Table" or "Stake": probably not a player, though it could be a nickname."""
    words = [word for word in _telling_words(title) if word not in _ROLE_OF]
    return bool(words) and all(map(_THINGS.fullmatch, words))


def numbered_role(title: str) -> str | None:
    """The role of a numbered title: "round" for "Round 3", "match" for "Partie n° 2". Otherwise None."""
    found = re.fullmatch(r"(\D+)\d+ ?:?", title[:40])
    return role(found[1]) if found else None


def mostly_numbers(cells: list[str]) -> bool:
    filled = [cell for cell in cells if not cell_values.is_absent(cell)]
    return bool(filled) and 3 * sum(map(cell_values.looks_numeric, filled)) >= len(filled)


def mostly_dates(cells: list[str], *, serial: bool = False) -> bool:
    return 2 * sum(cell_values.day(cell, serial=serial) is not None for cell in cells[:20]) > len(cells[:20])


def figures(cells: list[str]) -> list[int]:
    return [figure for figure in map(cell_values.score, cells) if figure is not None]


def counts_rows(cells: list[str], fewest: int) -> bool:
    """Whether the cells count up by one: from 0 or 1, perhaps restarting with each match, or from any number."""
    numbers = [cell_values.ordinal(cell) for cell in cells if cell_values.looks_numeric(cell) or cell[-1:].isdigit()]
    if len(numbers) < fewest:
        return False
    steps = [before is not None and after == before + 1 for before, after in pairwise(numbers)]
    if numbers[0] not in (0, 1):
        return len(steps) > 2 and all(steps)
    restarts = [after == numbers[0] for after in numbers[1:]]
    return all(map(max, steps, restarts)) and (2 * sum(steps) >= len(steps))


def like_scores(cells: list[str]) -> bool:
    """Whether the cells look like scores. Round, match and seat numbers are small, or repeat, or run in order."""
    numbers = figures(cells)
    if not mostly_numbers(cells) or not numbers or max(numbers) > 999:
        return False
    if min(numbers) < 0:
        return True
    steps = [after - before for before, after in pairwise(numbers)]
    if max(numbers) <= max(len(numbers), 12) or 2 * sum(abs(step) <= 1 for step in steps) >= len(steps):
        return False
    return min(steps) < 0 < max(steps) or not any(number % 5 for number in numbers)


def odd_ones_out(columns: dict[int, list[int]]) -> set[int]:
    """The indexes of the columns whose numbers are unlike a player's scores. Needs three or more to compare."""
    columns = {index: own for index, own in columns.items() if own}
    if len(columns) < 3:
        return set()
    odd = {index for index, own in columns.items() if _repeats(own) or _varies_too_little(own, columns.values())}
    # Many tables score in fives. If all columns but one do, that one is probably not a player.
    apart = [index for index, own in columns.items() if any(figure % 5 for figure in own)]
    if len(apart) == 1 and sum(len(own) for index, own in columns.items() if index not in apart) > 5:
        own = columns[apart[0]]
        if 2 * sum(figure % 5 > 0 for figure in own) > len(own):
            odd.update(apart)
    return odd


def _repeats(numbers: list[int]) -> bool:
    """Whether the numbers repeat too much for scores: only a few different values, or the same for several rows."""
    different = len(set(numbers))
    if len(numbers) < 5:
        return different == 1 and len(numbers) > 2
    held = sum(before == after for before, after in pairwise(numbers))
    return different <= min(len(numbers) // 2, 6) or 2 * held > len(numbers)


def _varies_too_little(numbers: list[int], columns: Iterable[list[int]]) -> bool:
    """Whether the numbers vary too little to be scores. With few rounds, real scores can be close by chance."""
    if len(numbers) < 2 or min(numbers) < 0:
        return False
    # Compare over equally many rounds (a guest plays few). Take the second widest: one lucky round inflates a spread.
    usual = sorted(_spread(column[: min(len(numbers), 100)]) for column in columns)[-2]
    times_closer = max(3, 30 / len(numbers))
    return max(numbers) < 10 or (len(numbers) > 2 and times_closer * _spread(numbers) < usual)


def _spread(numbers: list[int]) -> int:
    return max(numbers) - min(numbers)


def accumulates(cells: list[str], scores: list[str]) -> bool:
    """Whether a column is the running total of another."""
    if len(cells) != len(scores) or figures(cells[:1]) != figures(scores[:1]):
        return False
    own = figures(cells)
    return len(set(own)) > 1 and own == list(accumulate(figures(scores)))


def adds_up(cells: list[str], others: list[list[str]]) -> bool:
    """Whether a column is, row by row, the sum of the others."""
    others = [other for other in others if other]
    if sum(figures(cells[:1])) != sum(figures([other[0] for other in others])):
        return False
    own, parts = figures(cells), [part for part in map(figures, others) if part]
    if len(parts) < 2 or len(set(own)) < 3 or sum(own) != sum(map(sum, parts)):
        return False
    full = all(len(part) == len(own) for part in parts)
    return full and own == [sum(row) for row in zip(*parts, strict=True)]
