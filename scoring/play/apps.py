from importlib import import_module

from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "scoring.play"

    def ready(self) -> None:
        import_module("scoring.play.receivers")
