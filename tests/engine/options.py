"""The house rules' options, by what they change, and a short list of their combinations."""

from itertools import combinations, product

from rami.rules.rulesets import OPTIONS

PLAY_OPTIONS, DEAL_OPTIONS, POINT_OPTIONS = (
    tuple(name for name, option in OPTIONS.items() if option.affects == part) for part in ("play", "deal", "points")
)


def pairwise(allowed):
    """A few combinations in which any two options meet with all their values. The soak plays every combination."""
    missing = [
        dict(zip(names, values, strict=True))
        for names in combinations(allowed, 2)
        for values in product(*(allowed[name] for name in names))
    ]
    rows = []
    while missing:
        # Start from a pair that is missing, then give each other option the value that brings in the most.
        row = missing[0]
        for name, values in allowed.items():
            choices = [{name: value} | row for value in values]
            row = max(choices, key=lambda choice: sum(pair.items() <= choice.items() for pair in missing))
        rows.append({name: row[name] for name in allowed})
        missing = [pair for pair in missing if not pair.items() <= row.items()]
    return rows
