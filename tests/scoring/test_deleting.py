from scoring.models import Match
from scoring.services import erasing
from tests.client import ok, refused
from tests.scoring.helpers import at, backdate_deletion, listed, new_id, play, start, stored, typed


def test_a_deleted_match_is_gone_until_restored_whole(owner, match):
    played = play(owner, match, 1, 2, 3)
    ok(owner.delete(at(match)), 204)
    assert (listed(owner), listed(owner, "deleted=true")) == ([], [match["id"]])
    backdate_deletion(match, days=29, hours=23)
    restored = ok(owner.post(at(match, "restore/")))
    assert restored == {**played, "version": played["version"] + 2}
    assert ok(owner.post(at(match, "restore/"))) == restored
    assert (listed(owner), listed(owner, "deleted=true")) == ([match["id"]], [])


def test_nothing_changes_a_deleted_match(owner, match):
    play(owner, match, 1, 2, 3)
    ok(owner.delete(at(match)), 204)
    before = stored()
    for response in (
        owner.get(at(match)),
        owner.patch(at(match), {"note": "x"}),
        owner.post(at(match, "rounds/"), typed(1, 2, 3, id=new_id())),
        owner.put(at(match, "rounds/1/"), typed(1, 2, 3)),
        owner.post(at(match, "seats/"), {"player": "David", "id": new_id()}),
        owner.delete(at(match, "seats/0/")),
        *(owner.post(at(match, tail)) for tail in ("finish/", "reopen/", "rematch/")),
    ):
        refused(response, 404, "not_found")
    ok(owner.delete(at(match)), 204)
    assert stored() == before


def test_after_thirty_days_it_is_lost_and_the_clean_up_erases_it(owner, match):
    ok(owner.delete(at(play(owner, match, 1, 2, 3, id=new_id()))), 204)
    backdate_deletion(match, days=30)
    refused(owner.post(at(match, "restore/")), 404, "not_found")
    assert listed(owner, "deleted=true") == []
    other = start(owner)
    ok(owner.delete(at(other)), 204)
    erasing.purge()
    assert str(Match.objects.get().pk) == other["id"]
