from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import exceptions
from rest_framework.generics import GenericAPIView
from rest_framework.parsers import MultiPartParser
from rest_framework.response import Response
from rest_framework.views import APIView

from rami.api.exception_handler import NotJSON


class NotAnUpload(NotJSON):
    message = _("Send the file as multipart/form-data, in the field “file”.")


class UploadView(APIView):
    parser_classes = (MultiPartParser,)

    def handle_exception(self, exc: Exception) -> Response:
        return super().handle_exception(NotAnUpload() if isinstance(exc, exceptions.UnsupportedMediaType) else exc)


class ListView(GenericAPIView[Any]):
    def page(self) -> Response:
        rows = self.paginate_queryset(self.filter_queryset(self.get_queryset()))
        return self.get_paginated_response(self.get_serializer(rows, many=True).data)
