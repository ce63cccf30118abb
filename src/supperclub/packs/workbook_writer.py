"""A pack's tables as a workbook that is pleasant to edit."""

import io
from collections.abc import Iterable
from typing import Any

from msgspec import inspect
from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from supperclub.packs.export_tables import Table, Value, plain_kind
from supperclub.packs.limits import MAX_CARDS

_HEADING = {"bold": True, "bg_color": "#3b2417", "font_color": "#ffffff"}
# In a column of this format, what a designer types stays text, even "=1" or "1/2".
_TEXT = {"num_format": "@"}
_WIDEST = 90


def write_workbook(tables: Iterable[Table]) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        for table in tables:
            _write_sheet(workbook, table)
    return file.getvalue()


def _write_sheet(workbook: Workbook, table: Table) -> None:
    sheet = workbook.add_worksheet(table.name)
    heading, text = workbook.add_format(_HEADING), workbook.add_format(_TEXT)
    sheet.freeze_panes(1, 1)
    for place, column in enumerate(table.columns):
        values = [row[place] for row in table.rows]
        width = max(len(str(value)) for value in [column.title, *values])
        kind = plain_kind(column.kind)
        numbers = column.is_number or any(isinstance(v, int) for v in values)
        sheet.set_column(place, place, min(width + 3, _WIDEST), None if numbers else text)
        sheet.write_string(0, place, column.title, heading)
        for row, value in enumerate(values, start=1):
            _write_cell(sheet, row, place, value)
        if guard := _validation(kind):
            sheet.data_validation(1, place, MAX_CARDS, place, guard)


def _write_cell(sheet: Worksheet, row: int, place: int, value: Value) -> None:
    if isinstance(value, int):
        sheet.write_number(row, place, value)
    elif value:
        # XlsxWriter takes <r>…</r> for markup of its own. The space is dropped on reading.
        sheet.write_string(row, place, f"{value} " if value.endswith("</r>") else value)


def _validation(kind: inspect.Type) -> dict[str, Any] | None:
    """Has the spreadsheet itself offer the choices, and catch a wrong number as it is typed."""
    match kind:
        case inspect.LiteralType():
            return {"validate": "list", "source": list(kind.values)}
        case inspect.IntType(ge=int(low), le=int(high)):
            return {
                "validate": "integer",
                "criteria": "between",
                "minimum": low,
                "maximum": high,
                "error_message": f"This must be a whole number from {low} to {high}.",
            }
    return None
