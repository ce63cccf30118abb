"""A workbook, or a folder of CSV files, as grids of text."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from python_calamine import CalamineError, CalamineWorkbook

from supperclub.packs.cells import tidy
from supperclub.packs.problems import PackError, Problem

MAX_BYTES = 5_000_000

Grid = list[list[str]]


class Sheet(Struct, frozen=True):
    name: str
    readings: list[Grid]
    """A CSV file has one for each separator: the right one is that which reveals the headers."""


def open_sheets(path: Path) -> list[Sheet]:
    try:
        if path.is_dir():
            files = sorted(file for file in path.iterdir() if file.suffix.lower() == ".csv")
            return [_read_csv(file) for file in files if not file.name.startswith(".")]
        return [_read_csv(path)] if path.suffix.lower() == ".csv" else list(_read_workbook(path))
    except OSError as error:
        raise PackError([Problem(f"{path} cannot be read: {error.strerror}.")]) from None


def _read_bytes(file: Path) -> bytes:
    if file.stat().st_size > MAX_BYTES:
        raise PackError([Problem(f"the file is over {MAX_BYTES // 10**6} MB.", file.name)])
    return file.read_bytes()


def _read_csv(file: Path) -> Sheet:
    try:
        text = _read_bytes(file).decode("utf-8-sig")
        readings = [
            [
                list(map(tidy, row))
                for row in csv.reader(
                    io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
                )
            ]
            for separator in ",;\t"
        ]
    except UnicodeDecodeError:
        message = "this file is not UTF-8. Save it as “CSV UTF-8”, or as a workbook."
        raise PackError([Problem(message, file.name)]) from None
    except csv.Error as error:
        raise PackError([Problem(f"this is not a CSV file: {error}.", file.name)]) from None
    # Google Sheets downloads a tab as "Workbook - Tab.csv".
    return Sheet(file.stem.rpartition(" - ")[2], readings)


def _read_workbook(file: Path) -> Iterator[Sheet]:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(_read_bytes(file)))
        for name in workbook.sheet_names:
            rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            yield Sheet(name, [[[_as_text(cell) for cell in row] for row in rows]])
    except CalamineError:
        message = "this is not a workbook. A pack is an .xlsx file, or a folder of CSV files."
        raise PackError([Problem(message, file.name)]) from None


def _as_text(cell: object) -> str:
    return tidy(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell))
