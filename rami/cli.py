"""The `rami` command, which is also `manage.py`."""

import gc
import os
import signal
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from rami.datadir import SetupError


def main() -> None:
    # Collect garbage less often: starting up makes many objects and next to no garbage.
    gc.set_threshold(20_000)
    settings = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rami.settings")
    try:
        # Loaded here first, so that a set-up mistake is one line and not a traceback.
        import_module(settings)
        execute_from_command_line(sys.argv)
    except (SetupError, ImproperlyConfigured) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(" ".join(str(error).splitlines()))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
