from scoring.pages import charts


def test_thousands_of_points_are_thinned_to_the_same_outline():
    points = [(step, 1000 + step % 7) for step in range(10_000)]
    points[4321], points[777] = (4321, 1900), (777, -40)
    thinned = charts.thin(points)
    assert len(thinned) <= charts.MOST_POINTS
    assert thinned == sorted(thinned)
    assert {points[0], points[777], points[4321], points[-1]} <= set(thinned)


def test_a_rating_needs_two_points():
    assert charts.rating([]) is None
    assert charts.rating([700]) is None


def test_a_rating_that_never_moves_is_one_level_line():
    chart = charts.rating([700, 700])
    assert chart.lines[0].points == "38.0,70.0 314.0,70.0"
    assert [level.value for level in chart.levels] == [700]
