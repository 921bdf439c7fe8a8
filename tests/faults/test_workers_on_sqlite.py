from tests.server import ON_SQLITE, manage


def test_several_workers_on_sqlite_are_refused_before_anything_is_stored(tmp_path):
    refused = manage(tmp_path, "serve", "--port", 0, "--workers", 2, env=ON_SQLITE)
    assert (refused.returncode, refused.stdout) == (1, "")
    [line] = refused.stderr.splitlines()
    assert "Several workers need PostgreSQL. Set DATABASE_URL" in line
    assert not list(tmp_path.glob("*.sqlite3"))
