"""Telling that two matches are versions of one, though it was corrected, extended, split, joined or redated since."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import chain, groupby
from uuid import UUID

# So that a history of look-alike matches costs no more to compare than any other.
MOST_ALIKE = 10
# Fewer scores than this can be the same by chance, in a long history.
TELLING_SCORES = 5


@dataclass(eq=False)
class Version:
    """A match's figures, from a file or from the club."""

    # Each round's (player, score) pairs. A result is one round, and so are starting scores.
    rounds: list[frozenset[tuple[UUID | None, int]]]
    day: date | None
    source: Hashable  # the file or the import that it came in
    teams: dict[UUID | None, int] = field(default_factory=dict)  # by player, for a stored match with partners

    @cached_property
    def scores(self) -> list[tuple[int, ...]]:
        """Without their players, who may have been renamed."""
        return [tuple(sorted(score for _player, score in each)) for each in self.rounds]

    @cached_property
    def size(self) -> int:
        return sum(map(len, self.rounds))

    @cached_property
    def players(self) -> set[UUID | None]:
        return {player for each in self.rounds for player, _score in each}


def _runs(versions: Sequence[Version]) -> Iterator[tuple[Hashable, list[tuple[Version, int]]]]:
    """Every three rounds in a row of one source, across its matches, and each match's or source's first two."""
    for _source, own in groupby(versions, key=lambda version: version.source):
        rounds = [(version, number) for version in own for number in range(len(version.rounds))]
        scores = [version.scores[number] for version, number in rounds]
        for at, (version, number) in enumerate(rounds[:-1]):
            if at + 2 < len(rounds):
                yield tuple(scores[at : at + 3]), rounds[at : at + 3]
            if at == 0 or (number == 0 and len(version.rounds) > 1):
                yield tuple(scores[at : at + 2]), rounds[at : at + 2]


def _clues(version: Version) -> list[Hashable]:
    """Keys for finding matches worth comparing: each of its first two rounds, and its day with each first score."""
    first = version.scores[:1]
    return [*enumerate(version.scores[:2]), *((version.day, score) for scores in first for score in scores)]


class Index:
    def __init__(self) -> None:
        self._runs: dict[Hashable, list[tuple[Version, int]]] = {}
        self._by_clue: dict[Hashable, list[Version]] = defaultdict(list)

    def add(self, versions: Sequence[Version]) -> None:
        """In the order of their sources."""
        self._runs.update(_runs(versions))
        for version in versions:
            for clue in _clues(version):
                self._by_clue[clue].append(version)

    def alike(self, versions: Sequence[Version], kindred: set[Hashable]) -> dict[Version, list[Version]]:
        """For each version, its others in the index. `kindred` sources are known to be the same sheet."""
        shared: dict[Version, dict[Version, set[int]]] = defaultdict(lambda: defaultdict(set))
        for run, rounds in _runs(versions) if self._runs else ():
            for (own, number), (other, _number) in zip(rounds, self._runs.get(run, ()), strict=False):
                shared[own][other].add(number)
        found = {
            own: [
                each
                for each, rounds in shared[own].items()
                if 2 * len(rounds) >= min(len(own.rounds), len(each.rounds))
            ]
            for own in versions
        }
        kindred = kindred | {other.source for others in found.values() for other in others}
        for own in (each for each in versions if not found[each]):
            near = dict.fromkeys(each for clue in _clues(own) for each in self._by_clue.get(clue, [])[-MOST_ALIKE:])
            found[own] = [other for other in near if _mostly_agree(own, other, other.source in kindred)][:1]
        return found


def _mostly_agree(own: Version, other: Version, same_sheet: bool) -> bool:
    """Round by round. The less else they have in common, the more scores must agree."""
    # Among many more scores, any few are found by chance.
    comparable = TELLING_SCORES <= own.size <= 100 and other.size <= 2 * own.size
    if comparable and own.day == other.day and own.players.isdisjoint(other.players):
        # Earlier releases took "R1" or "Points" for players, where the names were down the side.
        read_now, read_then = (Counter(chain(*version.scores)) for version in (own, other))
        if read_now <= read_then:
            return True
    pairs = zip(own.scores, other.scores, strict=False)
    shared = sum(len(mine) if mine == theirs else (Counter(mine) & Counter(theirs)).total() for mine, theirs in pairs)
    # A row added or removed shifts the rest. In longer matches, runs of rounds show that.
    if max(len(own.rounds), len(other.rounds)) < 10:
        shared = max(shared, sum(map(len, (Counter(own.scores) & Counter(other.scores)).elements())))
    most = min(own.size, other.size)
    if shared >= TELLING_SCORES or own.players.isdisjoint(other.players):
        return shared >= TELLING_SCORES and 2 * shared > most
    if same_sheet and own.day == other.day:
        return 2 * shared >= most
    return 2 * shared > most and (same_sheet or other.day in (own.day, None))
