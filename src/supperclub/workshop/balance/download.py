"""A mended pack as one file, for a browser."""

import io
from collections.abc import Sequence
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

from supperclub.packs.pack_files import File


def as_one_file(files: Sequence[File], changes: str) -> File:
    """One file stays as it is, and a CSV file keeps its name, which is its table's. Several go in
    a zip, with the list of changes."""
    if len(files) == 1:
        path = PurePosixPath(files[0].name)
        keeps_name = path.suffix.lower() == ".csv" or path.stem.endswith(" mended")
        return File(path.name if keeps_name else f"{path.stem} mended{path.suffix}", files[0].data)
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in {PurePosixPath(each.name).name: each.data for each in files}.items():
            archive.writestr(name, content)
        archive.writestr("changes.txt", changes)
    return File("cards mended.zip", data.getvalue())
