"""New values in a CSV file. Its other lines keep every byte."""

import codecs
import csv
import io

from supperclub.packs.csv_files import guarded
from supperclub.packs.editing.parts import Cells


def set_csv_cells(data: bytes, separator: str, cells: Cells) -> bytes:
    lines = io.StringIO(data.decode("utf-8-sig"), newline="").readlines()
    records = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    text, start = io.StringIO(newline=""), 0
    for number, record in enumerate(records):
        as_given, start = "".join(lines[start : records.line_num]), records.line_num
        new = {place: value for (row, place), value in cells.items() if row == number}
        if new:
            record += [""] * (max(new) + 1 - len(record))
            values = [guarded(new[at]) if at in new else old for at, old in enumerate(record)]
            line = io.StringIO(newline="")
            csv.writer(line, delimiter=separator).writerow(values)
            ending = as_given[len(as_given.rstrip("\r\n")) :]
            as_given = line.getvalue().removesuffix("\r\n") + ending
        text.write(as_given)
    return text.getvalue().encode("utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8")
