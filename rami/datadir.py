"""The folder that holds the database and the secret key."""

import os
import secrets
import tempfile
from gettext import translation
from pathlib import Path

import platformdirs


class SetupError(Exception):
    """A set-up mistake for the host to fix, shown as one line without a traceback."""


def gettext(message: str) -> str:
    """Translate without Django, whose translations need the settings, which need the data folder first."""
    return translation("django", Path(__file__).parent / "locale", fallback=True).gettext(message)


def prepare() -> Path:
    """Return the data folder, creating it if need be with access for its owner only."""
    chosen = os.environ.get("RAMI_DATA_DIR") or platformdirs.user_data_dir("rami500", appauthor=False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        message = gettext("Cannot write to %(folder)s (%(cause)s). Set RAMI_DATA_DIR to a folder you can write to.")
        raise SetupError(message % {"folder": folder, "cause": error.strerror}) from None
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    try:
        if not path.exists():
            _write_new_key(path)
        key = path.read_text(encoding="latin-1").strip()
    except OSError as error:
        message = gettext("Cannot use the secret key %(path)s (%(cause)s).")
        raise SetupError(message % {"path": path, "cause": error.strerror}) from None
    if not key:
        message = gettext("The secret key %(path)s is empty. Delete it to get a new one; browsers will be signed out.")
        raise SetupError(message % {"path": path})
    return key


def _write_new_key(path: Path) -> None:
    # mkstemp makes the file owner-only, and the rename means that a crash leaves no half-written key.
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(descriptor, "w") as file:
        file.write(secrets.token_urlsafe(48) + "\n")
        file.flush()
        os.fsync(descriptor)
    Path(draft).replace(path)
