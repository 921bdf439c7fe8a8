import django_filters

from scoring.play.models import Game, Status


class GameFilter(django_filters.FilterSet):  # type: ignore[misc]
    status = django_filters.ChoiceFilter(choices=Status.choices)

    class Meta:
        model = Game
        fields = ()
