from django.urls import include, path, register_converter
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from rami.web import converters, health, js_catalogue, manifest

register_converter(converters.Id, "id")

urlpatterns = [
    path("healthz", health.healthz),
    path(
        "api/schema/",
        SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation),
        name="schema",
    ),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/", include("scoring.api.urls")),
    path("api/v1/", include("scoring.play.api.urls")),
    path("", include("scoring.pages.urls")),
    path("", include("scoring.play.pages.urls")),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("catalogue/<slug:language>.<slug:digest>.js", js_catalogue.catalogue, name="catalogue"),
    path("language/", set_language, name="set_language"),
    path("", include("accounts.pages.urls")),
]

handler400 = "rami.web.error_pages.bad_request"
handler403 = "rami.web.error_pages.forbidden"
handler404 = "rami.web.error_pages.not_found"
handler500 = "rami.web.error_pages.server_error"
