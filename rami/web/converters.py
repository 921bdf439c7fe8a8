from django.urls.converters import UUIDConverter


class Id(UUIDConverter):
    """A UUID converter that also accepts capitals, which some platforms write."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")
