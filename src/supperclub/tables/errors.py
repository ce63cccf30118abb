"""Why a table says no."""

from typing import Literal

from supperclub.engine.errors import UserError

Reason = Literal[
    "wrong_token",
    "not_host",
    "locked",
    "hints_off",
    "not_found",
    "already_played",
    "prompt_closed",
    "table_full",
    "started",
    "not_started",
    "not_over",
    "name_taken",
    "seat_taken",
    "paused",
    "not_ready",
    "too_large",
    "invalid",
    "too_many",
    "not_stored",
]


class Refused(UserError):
    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason
