from typing import Any

from rest_framework.generics import GenericAPIView
from rest_framework.response import Response


class ListView(GenericAPIView[Any]):
    def page(self) -> Response:
        rows = self.paginate_queryset(self.filter_queryset(self.get_queryset()))
        return self.get_paginated_response(self.get_serializer(rows, many=True).data)
