"""A pack on disk goes in, and the mended one comes out in the same form."""

from collections.abc import Callable, Sequence
from pathlib import Path

from supperclub.engine.errors import UserError
from supperclub.games.base.plugin import GamePlugin
from supperclub.games.registry import find_plugin
from supperclub.packs.cells import fold
from supperclub.packs.pack_files import File, PackFiles
from supperclub.packs.sheets import open_sheets
from supperclub.packs.workbook_writer import write_workbook
from supperclub.workshop.balance.mend_pack import Mending
from supperclub.workshop.balance.request import BalanceRequest
from supperclub.workshop.balance.results import Balanced
from supperclub.workshop.pack_export import (
    check_free,
    check_writable,
    holds,
    read,
    tables_of,
    write_files,
)

_FILE_FORMS = (".xlsx", ".ods", ".zip", ".csv")


def mend_on_disk(
    request: BalanceRequest,
    pack: Path | None,
    out: Path,
    jobs: int | None,
    force: bool,
    on_progress: Callable[[str, int, int], None],
    on_written: Callable[[Balanced], None],
) -> None:
    """Refuses an `out` that it could not write before any game is played."""
    given = _read(find_plugin(request.game), pack, out)
    mending = Mending(request, given, jobs, on_progress, may_add_tables=_form(out) != ".csv")
    if not force:
        check_free([*_placed(given, out), changes_path(out)])
    check_writable(changes_path(out))
    try:
        mending.run()
    finally:
        if best := mending.result():
            result, files = best
            write_files(_placed(files, out) | {changes_path(out): result.as_text().encode()})
            on_written(result)


def changes_path(out: Path) -> Path:
    return out.with_name(f"{out.stem}.changes.txt") if _form(out) else out / "changes.txt"


def _form(path: Path) -> str:
    """Its suffix, or nothing for a folder."""
    return path.suffix.lower() if path.suffix.lower() in _FILE_FORMS and not path.is_dir() else ""


def _read(plugin: GamePlugin, pack: Path | None, out: Path) -> list[File]:
    """A workbook or a zip comes first. The built-in cards take the form of `out`."""
    if pack is None and _form(out) == ".xlsx":
        return [File(out.name, write_workbook(tables_of(plugin)))]
    if pack is None and _form(out):
        raise UserError("With no --pack, --out must be a folder or a file that ends in .xlsx.")
    pack = pack or plugin.cards
    reader, form = read(plugin, pack), _form(pack)
    if form != _form(out):
        kind = f"a file that ends in {form}" if form else "a folder"
        raise UserError(
            f"The mended pack keeps the form that it was given, so --out must be {kind}."
        )
    if form == ".csv" and _table_of(out) != (table := _table_of(pack)):
        raise UserError(
            "A CSV file is known by its name, so --out must be named for its table,"
            f" as in mended/{table}.csv."
        )
    if form == ".zip":
        return [File(pack.name, pack.read_bytes())]
    files = PackFiles(pack)
    pictures = reader.pictures.used if form else files.pictures
    return files.spreadsheets() + [File(str(each.path), each.read()) for each in pictures]


def _table_of(csv: Path) -> str:
    (sheet,) = open_sheets([File(csv.name, b"")])
    return fold(sheet.name)


def _placed(files: Sequence[File], out: Path) -> dict[Path, bytes]:
    """Pictures go beside a workbook, unless the same ones are there already."""
    if not _form(out):
        return {out / file.name: file.data for file in files}
    beside = {out.parent / file.name: file.data for file in files[1:]}
    missing = {at: data for at, data in beside.items() if not holds(at, data)}
    return {out: files[0].data} | missing
