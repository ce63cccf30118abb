"""Writes the JSON schemas that the client's types are made from, into the folder given."""

import sys
from pathlib import Path
from typing import Any

import msgspec

from supperclub.games.base.narration import Rule
from supperclub.games.registry import GAMES, find_plugin
from supperclub.server import bodies, frames
from supperclub.server.report_queue import ReportStatus
from supperclub.server.routes.playtest_simulations import Simulation
from supperclub.tables.broadcast import snapshot
from supperclub.workshop.playtests.feedback import FeedbackForm
from supperclub.workshop.playtests.results import PlaytestResults

REF = "#/components/schemas/{name}"


def structs_in(module: Any) -> list[Any]:
    return [
        each
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
    ]


def write(path: Path, types: list[Any], aliases: dict[str, Any]) -> None:
    schemas, components = msgspec.json.schema_components(
        [*aliases.values(), *types], ref_template=REF
    )
    for alias, schema in zip(aliases, schemas, strict=False):
        if schema != {"$ref": REF.format(name=alias)}:
            schema.pop("discriminator", None)
            components[alias] = schema
    document = {
        "openapi": "3.1.0",
        "info": {"title": path.stem, "version": "1"},
        "components": {"schemas": components},
    }
    path.write_bytes(msgspec.json.format(msgspec.json.encode(document)))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    api = [Rule, ReportStatus, *structs_in(snapshot), *structs_in(bodies), *structs_in(frames)]
    api += [FeedbackForm, PlaytestResults, Simulation]
    write(folder / "api.json", api, {})
    for name in GAMES:
        plugin = find_plugin(name)
        game = plugin.game
        aliases = {
            "GameView": game.view_type,
            "GamePack": game.pack_type,
            "GameOptions": game.options_type,
            "GameEvent": game.event_type,
            "GameMove": game.move_type,
            "GameRecap": plugin.recap_type,
        }
        write(folder / f"{name}.json", [], aliases)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
