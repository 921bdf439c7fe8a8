from benchmarks import arena
from rami.bots import search
from rami.rules import Rules


def test_hard_repeats_itself_from_one_seed(monkeypatch):
    monkeypatch.setattr(search, "MOST_SECONDS", float("inf"))
    first, second = (arena.play_match("hard", "greedy", 2, Rules(target=50), "test", 0) for _run in range(2))
    assert first.margins == second.margins


def test_medium_beats_greedy_on_a_few_seeded_matches(capsys):
    arena.main(["medium", "greedy", "--matches", "10", "--jobs", "1"])
    assert float(capsys.readouterr().out.partition("wins ")[2].partition("%")[0]) > 50
