from django.db import transaction
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from benchmarks.floor.models import Row
from rami import urls


class FloorView(APIView):
    def post(self, request: Request) -> Response:
        with transaction.atomic():
            first = Row.objects.get(pk=1)
            Row.objects.create(count=first.count)
            first.count += 1
            first.save(update_fields=["count"])
        return Response({"count": first.count}, status=201)


# First, so that the floor does not pay for searching the product's routes.
urlpatterns = [path("api/v1/floor/", FloorView.as_view()), *urls.urlpatterns]
