"""The `rules` table, in which a pack sets its own defaults for the table options."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from supperclub.engine.options import OptionInfo, allowed, describe_options
from supperclub.packs.cells import Lines
from supperclub.packs.export_tables import Table, cell_value, table_of


class RuleRow(Struct):
    option: str
    value: Lines = ""
    meaning: str = ""
    """For the designer to read. It is written on export, and changes nothing."""


def rules_table(options_type: type[Struct], rules: Mapping[str, Any]) -> Table:
    """Every option, set or not, so that a designer can see what there is to tune."""
    options = describe_options(options_type)
    table = table_of("rules", RuleRow, [])
    table.rows.extend(
        [option.name, cell_value(rules.get(option.name, option.default)), _meaning(option)]
        for option in options
    )
    return table


def _meaning(option: OptionInfo) -> str:
    values = "yes or no" if option.control == "switch" else allowed(option)
    stop = "" if option.label.endswith(("?", "!")) else "."
    return f"{option.label}{stop} {option.help} ({values})"
