"""A pack as files for a designer to edit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from supperclub.engine.errors import UserError
from supperclub.games.base.plugin import GamePlugin
from supperclub.packs.csv_files import write_csv
from supperclub.packs.export_tables import Table
from supperclub.packs.pack_files import Unread
from supperclub.packs.reader import PackReader
from supperclub.packs.workbook_writer import write_workbook


def read(plugin: GamePlugin, pack: Path | None) -> PackReader:
    reader = PackReader(pack or plugin.cards, built_in=plugin.cards)
    plugin.read_pack(reader)
    return reader


def tables_of(plugin: GamePlugin, pack: Path | None = None) -> list[Table]:
    """Every table of a pack that passes, including those that it left to the built-in one."""
    return list(read(plugin, pack).tables.values())


def export(
    tables: list[Table], path: Path, pictures: Sequence[Unread] = (), *, overwrite: bool = False
) -> None:
    """Writes a workbook if the path ends in .xlsx, and otherwise a folder of CSV files."""
    if path.suffix.lower() == ".xlsx":
        files = {path: write_workbook(tables)}
    elif path.suffix.lower() in (".csv", ".xls", ".ods"):
        raise UserError("A pack is written as a workbook that ends in .xlsx, or as a folder.")
    else:
        files = {path / f"{table.name}.csv": write_csv(table) for table in tables}
    folder = next(iter(files)).parent
    for picture in pictures:
        # A zip may give any path, and the reader looks only one folder down.
        file = folder / picture.path.parent.name.strip(".") / picture.path.name
        if not holds(file, picture.read()):
            files[file] = picture.read()
    if not overwrite:
        check_free(files)
    write_files(files)


def holds(file: Path, data: bytes) -> bool:
    with _writing():
        return file.exists() and file.read_bytes() == data


def check_free(files: Iterable[Path]) -> None:
    with _writing():
        if taken := [file for file in files if file.exists()]:
            raise UserError(f"{taken[0]} is already there. Add --force to replace it.")


def check_writable(file: Path) -> None:
    """Its folders need not be there yet, and are not made."""
    with _writing(file):
        TemporaryFile(dir=next(each for each in file.absolute().parents if each.exists())).close()


def write_files(files: Mapping[Path, bytes]) -> None:
    with _writing():
        for file, data in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)


@contextmanager
def _writing(file: Path | None = None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{file or error.filename} cannot be written: {error.strerror}.") from None
