"""Where each release's files are kept. Once a release is out, its folder never changes."""

import gzip
import json
from hashlib import sha256
from pathlib import Path

from tests.server import ROOT

FOLDER = Path(__file__).resolve().parent
RELEASES = sorted(path.parent.name for path in FOLDER.glob("*/database.sqlite3.gz"))
# Opens nothing but the stored databases, whose sessions and links were signed with it.
SECRET_KEY = "the-key-of-the-stored-releases-which-is-no-secret-at-all"


def read(release, name):
    raw = (FOLDER / release / name).read_bytes()
    return gzip.decompress(raw) if name.endswith(".gz") else raw


def read_json(release, name):
    return json.loads(read(release, name))


def write(release, name, content):
    if not isinstance(content, bytes):
        content = (json.dumps(content, ensure_ascii=False, indent=1) + "\n").encode()
    (FOLDER / release).mkdir(exist_ok=True)
    (FOLDER / release / name).write_bytes(gzip.compress(content, mtime=0) if name.endswith(".gz") else content)


def migrations():
    """Each migration's digest, whatever the checkout's line endings."""
    paths = [path for app in ("rami", "accounts", "scoring") for path in (ROOT / app).glob("**/migrations/[0-9]*.py")]
    return {
        path.relative_to(ROOT).as_posix(): sha256(path.read_text("utf-8").encode()).hexdigest()
        for path in sorted(paths)
    }
