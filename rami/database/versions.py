"""Which release a database belongs to, as its migrations tell."""

from django.apps.registry import Apps
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

Migration = tuple[str, str]
# Only unknown migrations of these apps mean a newer Rami 500. A downgraded library leaves unknown ones too.
OUR_APPS = ("rami", "accounts", "scoring", "play")
FIRST_TABLE = "accounts_club"


class Version:
    def __init__(self, database: BaseDatabaseWrapper) -> None:
        self.loader = MigrationExecutor(database).loader
        self.applied = set(self.loader.applied_migrations)
        self.known = set(self.loader.graph.nodes)
        # Recognised by a table, not by migrations: many Django projects have an app called "accounts".
        self.is_ours = FIRST_TABLE in database.introspection.table_names()

    @property
    def is_newer(self) -> bool:
        return any(app in OUR_APPS for app, _name in self.applied - self.known)

    @property
    def is_behind(self) -> bool:
        return bool(self.known - self.applied)

    def latest(self) -> list[Migration]:
        """Each app's last applied migration."""
        return list({app: (app, name) for app, name in sorted(self.applied & self.known)}.values())

    def models(self) -> Apps:
        """The models as they were at the database's release."""
        return self.loader.project_state(self.latest()).apps


def migrate(database: BaseDatabaseWrapper, to: list[Migration] | None = None) -> None:
    executor = MigrationExecutor(database)
    executor.migrate(to or executor.loader.graph.leaf_nodes())
