"""Making pictures, and sending them to the API."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image


def encoded(image, kind="JPEG", orientation=None, **options):
    if orientation:
        options["exif"] = Image.Exif()
        options["exif"][ExifTags.Base.Orientation] = orientation
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def blank(size=(64, 48), kind="JPEG", **options):
    """A bare table."""
    return encoded(Image.new("RGB", size, "darkgreen"), kind, **options)


def blank_photo():
    return {"file": SimpleUploadedFile("photo", blank())}


def send(client, raw, **fields):
    return client.post("photos/", {"file": SimpleUploadedFile("photo", raw), **fields}, format="multipart")
