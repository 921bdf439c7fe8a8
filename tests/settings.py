import atexit
import os
import shutil
import tempfile

# A folder of its own for each test process, and never anyone's real data.
os.environ["RAMI_DATA_DIR"] = tempfile.mkdtemp(prefix="rami-test-")
atexit.register(shutil.rmtree, os.environ["RAMI_DATA_DIR"], ignore_errors=True)

from rami.settings import *  # noqa: E402, F403
from rami.settings import DATA_DIR, DATABASES  # noqa: E402

RATE_LIMITS = False
# Or every new test client would list all the static files as it loads the middleware.
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # Threads cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
