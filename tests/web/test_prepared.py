"""A prepared statement does what the ORM would have."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from django.db import connection, connections, transaction
from django.db.models.sql.compiler import SQLCompiler
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from rami.web import prepared
from scoring.models import Match, Player, Round, Seat
from tests.scoring.helpers import start


@prepared.query
def seats_named(name, match_id, lowest):
    """The arguments come in another order than the SQL's, and around a constant."""
    seats = Seat.objects.filter(match=match_id, bot="", number__gte=lowest).exclude(player__name=name)
    return seats.select_related("player", "match")


def stored(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.fields}


def whole(seats):
    return [[stored(seat), stored(seat.player), stored(seat.match)] for seat in seats]


@pytest.mark.parametrize(
    ("name", "lowest", "numbers"), [("Bruno", 0, [0, 2]), ("Anne", 2, [2]), ("%s' OR ''='", 1, [1, 2]), ("", 3, [])]
)
def test_a_query_gives_the_same_rows(owner, match, name, lowest, numbers, django_assert_num_queries):
    start(owner)
    asked = name, Match.objects.get(pk=match["id"]).pk, lowest
    with django_assert_num_queries(1):
        found = whole(seats_named(*asked))
    assert [seat["number"] for seat, _player, _match in found] == numbers
    assert found == whole(seats_named.__wrapped__(*asked))


def test_its_sql_is_built_once_and_its_rows_never_kept(match, monkeypatch):
    asked = "", Match.objects.get().pk, 2
    [before] = seats_named(*asked)
    Player.objects.filter(name="Chloé").update(name="Zoé")
    monkeypatch.delattr(SQLCompiler, "as_sql")
    [after] = seats_named(*asked)
    assert (before.name, after.name) == ("Chloé", "Zoé")


def test_a_query_can_lock(match):
    locked = prepared.query(lambda match_id: Match.objects.filter(pk=match_id).select_for_update())
    with CaptureQueriesContext(connection) as queries:
        assert locked(uuid4()) == []
    assert ("FOR UPDATE" in queries[0]["sql"]) == connection.features.has_select_for_update


@pytest.mark.django_db(transaction=True)
def test_every_lock_outside_a_transaction_is_refused():
    locked = prepared.query(lambda match_id: Match.objects.filter(pk=match_id).select_for_update())
    with transaction.atomic():
        assert locked(uuid4()) == []
    with pytest.raises(transaction.TransactionManagementError):
        locked(uuid4())


@pytest.mark.django_db(transaction=True)
def test_each_thread_asks_on_its_own_connection(match):
    match_id = Match.objects.get().pk

    def count():
        try:
            return len(seats_named("", match_id, 0))
        finally:
            connections.close_all()

    with transaction.atomic(), ThreadPoolExecutor(1) as other:
        Seat.objects.filter(number=0).delete()
        assert (len(seats_named("", match_id, 0)), other.submit(count).result()) == (2, 3)


def test_rows_are_inserted_and_updated_as_save_would(owner, match):
    first = Match.objects.get()
    second = Match(club=first.club, stored_rules={"note": "l'été %s"}, sort_key="1", rematch=first)
    rounds = [Round(match=second, number=number, dealer=0) for number in (1, 2)]
    prepared.insert([second])
    prepared.insert(rounds)
    assert stored(Match.objects.get(pk=second.pk)) == stored(second)
    assert [stored(each) for each in second.rounds.all()] == [stored(each) for each in rounds]

    second.deleted_at, second.rematch, second.stored_rules = timezone.now(), None, [1]
    expected = stored(second)
    second.note = "Not among the fields"
    prepared.update([second], ("deleted_at", "rematch", "stored_rules"))
    assert [stored(each) for each in Match.objects.order_by("sort_key")] == [expected, stored(first)]
