"""The HTTP API. A handler's docstring is its description in the OpenAPI schema."""

from typing import Any

from litestar import Request

AnyRequest = Request[Any, Any, Any]
