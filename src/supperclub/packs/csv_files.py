"""CSV files in and out."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from supperclub.packs.cell_grid import Grid, make_grid
from supperclub.packs.cells import UNCLOSED
from supperclub.packs.export_tables import Table, Value
from supperclub.packs.problems import refusal

SEPARATORS = ",;\t"

# A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")


def read_csv(name: str, data: bytes) -> list[Grid]:
    """One grid for each separator."""
    not_utf8 = refusal(f"{name} is not UTF-8. Save it as “CSV UTF-8”, or as a workbook.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise not_utf8 from None
    if "\0" in text:
        raise not_utf8
    return [make_grid(_rows(name, text, separator)) for separator in SEPARATORS]


def _rows(name: str, text: str, separator: str) -> Iterator[list[str]]:
    # The last line is a row of its own, unless a quotation mark left open swallows it.
    lines = io.StringIO(f"{text}\n{UNCLOSED}", newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row in rows:
            if row != [UNCLOSED]:
                yield [_unguarded(cell) for cell in row]
    except csv.Error:
        message = f"{name} has a huge cell by line {rows.line_num}. Is a quotation mark left open?"
        raise refusal(message) from None


def write_csv(table: Table) -> bytes:
    return write_rows([column.title for column in table.columns], table.rows)


def write_rows(titles: Iterable[str], rows: Iterable[Iterable[Value]]) -> bytes:
    """With the byte-order mark, by which Excel knows UTF-8."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(titles)
    writer.writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def guarded(value: Value) -> Value:
    return f"'{value}" if isinstance(value, str) and _LIKE_A_FORMULA.match(value) else value


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _LIKE_A_FORMULA.match(text) else text
