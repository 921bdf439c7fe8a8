from django.urls.converters import UUIDConverter


class Id(UUIDConverter):
    """Some platforms write UUIDs in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")
