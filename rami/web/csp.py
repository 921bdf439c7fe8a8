"""The Content-Security-Policy: even if a name were rendered as HTML by mistake, it could run no script."""

from django.http import HttpRequest, HttpResponseBase

from rami.web.middleware import GetResponse

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline.
DOCS_POLICY = f"{POLICY}; style-src 'self' 'unsafe-inline'"


def add_policy(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response["Content-Security-Policy"] = DOCS_POLICY if request.path_info == "/api/docs/" else POLICY
        if request.is_secure():
            response["Cross-Origin-Opener-Policy"] = "same-origin"
        return response

    return middleware
