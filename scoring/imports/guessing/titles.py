"""What a column's title and values say about it."""

import re
from itertools import accumulate, pairwise

from scoring.imports import cell_values
from scoring.imports.reading import Role

_WORDS = {
    Role.ROUND: "round rounds rd rnd hand hands deal turn manche manches main mains tour tours donne donnes "
    "n no nr num numero number # id index idx row ligne unnamed",
    Role.DATE: "date dates day jour when quand played datetime timestamp horodateur",
    Role.MATCH: "match matches game games partie parties session seance soiree evening night",
    Role.DEALER: "dealer dealt donneur donneuse distributeur",
    Role.NOTES: "note notes comment comments commentaire commentaires remarque remarques remark remarks memo "
    "observation observations",
    Role.NAME: "player players joueur joueurs joueuse "
    "name names nom noms prenom who qui person participant team equipe",
    Role.SCORE: "score scores point points pts net result resultat",
}
_ROLE_OF = {word: role for role, words in _WORDS.items() for word in words.split()}
_FILLERS = {*"de la du of the at on by n no nr num numero number id # 0 name nom".split()}  # noqa: SIM905
_STATISTIC = re.compile(
    "total|totals|totaux|sum|somme|cum|cumul|cumule|cumulative|running|diff|difference|ecart|average|moyenne|year|"
    "annee|month|mois|week|semaine|time|heure|duration|duree|minutes|players|joueurs|winner|gagnante?|"
    "vainqueur|target|objectif|lead"
)
_THINGS = re.compile(
    r"(table|room|salle|seat|siege|stake|bet|wager|pot|kitty|prize|price|cost|fee|amount|money|mise|enjeu|"
    r"cagnotte|prix|montant|gain|season|saison|edition|level|niveau|age|card|carte|deck|paquet|meld|bonus|malus|"
    r"penalty|penalties|penalite|handicap|rank|rang|place|position|classement|wins|victoire|temperature|"
    r"margin|gap|spread|best|high|highest|winning|won|mins|nb)s?"
)


def _words(title: str) -> list[str]:
    """Those that tell something: not "of", nor what is in brackets, as in "Date (dd/mm/yy)"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", title)
    words = re.findall(r"[^\W_]+|#", re.sub(r"(?<=.)\([^()]*\)", "", cell_values.fold(spaced)))
    return [word for word in words if word not in _FILLERS] or words[:1]


def role(title: str) -> str | None:
    roles = [_ROLE_OF.get(word) for word in _words(title)]
    if not roles or None in roles:
        return None
    # "Game date" is a date, and "Round points" are scores.
    return next((each for each in (Role.DATE, Role.NOTES, Role.DEALER, Role.SCORE) if each in roles), roles[0])


def numbered_role(title: str) -> str | None:
    """The role in a numbered title: a round for "Round 3", "R3" or "3", a match for "Partie n° 2" or a date."""
    found = re.fullmatch(r"(\D*)(\d{1,4})(\D*)", cell_values.fold(title[:40]))
    if not found:
        return Role.MATCH if cell_values.day(title) else None
    return role(found[1]) if len(found[1].strip(" .#")) > 1 else Role.ROUND if found[1][:1] in "rhmtd#" else None


def names_a_match(text: str) -> bool:
    return numbered_role(text) == Role.MATCH and not cell_values.day(text)


def says_score(title: str) -> bool:
    return any(_ROLE_OF.get(word.rstrip("0123456789")) == Role.SCORE for word in _words(title))


def says_name(title: str) -> bool:
    return bool(re.match("player|joueu|name|nom|team|equipe|winner|loser|gagnant|perdant", cell_values.fold(title)))


def says_statistic(title: str) -> bool:
    """Whether the title is one like "Total" or "Year": a column that may hold numbers, but is never a player."""
    return any(map(_STATISTIC.fullmatch, _words(title)))


def says_thing(title: str) -> bool:
    """Whether the title is one like "Table" or "Stake": probably not a player, though it could be a nickname."""
    words = [word for word in _words(title) if word not in _ROLE_OF]
    return title in ("+/-", "±") or (bool(words) and all(map(_THINGS.fullmatch, words)))


def mostly_numbers(cells: list[str]) -> bool:
    filled = [cell for cell in cells if not cell_values.is_absent(cell)]
    return bool(filled) and 3 * sum(map(cell_values.looks_numeric, filled)) >= len(filled)


def mostly_dates(cells: list[str], *, serial: bool = False) -> bool:
    return 2 * sum(cell_values.day(cell, serial=serial) is not None for cell in cells[:20]) > len(cells[:20])


def mostly_names(cells: list[str]) -> bool:
    named = [cell for cell in cells[:50] if cell_values.is_word(cell) and numbered_role(cell) in (None, Role.NAME)]
    return 2 * len(named) > len(cells[:50]) and len(set(cells)) > 1


def figures(cells: list[str]) -> list[int]:
    return [figure for figure in map(cell_values.score, cells) if figure is not None]


def counts_rows(cells: list[str], fewest: int) -> bool:
    """Whether the cells count up by one: from 0 or 1, perhaps restarting with each match, or from any number."""
    numbers = [
        cell_values.ordinal(cell)
        for cell in cells
        if cell_values.looks_numeric(cell) or cell.rstrip(":")[-1:].isdigit()
    ]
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
    near = sum(abs(after - before) <= 1 for before, after in pairwise(numbers))
    return min(numbers) < 0 or (max(numbers) > max(len(numbers), 31) and 2 * near < len(numbers) - 1)


def accumulates(cells: list[str], scores: list[str]) -> bool:
    """Whether a column is the running total of another."""
    if len(cells) != len(scores) or figures(cells[:1]) != figures(scores[:1]):
        return False
    own = figures(cells)
    return len(set(own)) > 1 and own == list(accumulate(figures(scores)))


def adds_up(cells: list[str], others: list[list[str]]) -> bool:
    """Whether a column is, row by row, the sum of the others."""
    parts = [other for other in others if other]
    if (
        len(parts) < 2
        or len(set(cells)) < (3 if len(parts) == 2 else 2)
        or any(len(part) != len(cells) for part in parts)
    ):
        return False
    return all(sum(figures(row)) == cell_values.score(cell) for cell, *row in zip(cells, *parts, strict=True))


def lack_first_cell(titles: list[str], columns: list[list[str]]) -> bool:
    """Whether the titles are one cell short on the left: some programs write none over the rows' labels."""
    if not 0 < len(titles) < len(columns) or not titles[0] or role(titles[0]):
        return False
    first, spare = columns[0], columns[len(titles)]
    if numbered_role(titles[0]) and mostly_names(first):
        return True
    labels = counts_rows(first, 1) or (bool(first) and all(map(cell_values.day, first)))
    fits = bool(spare) if role(titles[-1]) else mostly_numbers(spare)
    return labels and fits and not adds_up(spare, columns[1 : len(titles)])
