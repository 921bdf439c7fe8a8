"""Finding a browser. Run as a module, it says how to get one if there is none."""

import os
import shutil

from playwright.sync_api import sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome"]
ADVICE = (
    "No browser, so no browser tests: run `.venv/bin/playwright install chromium`, "
    "or set RAMI_BROWSER to a Chrome or Chromium."
)


def find():
    if chosen := os.environ.get("RAMI_BROWSER"):
        return shutil.which(chosen)
    if installed := next(filter(None, map(shutil.which, NAMES)), None):
        return installed
    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


if __name__ == "__main__" and not find():
    print(ADVICE)
