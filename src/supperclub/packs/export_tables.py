"""A table as it would be written: its columns, and a value for each cell."""

from collections.abc import Iterable

from msgspec import Struct, inspect, structs

Value = str | int


class Column(Struct, frozen=True):
    title: str
    field: str
    kind: inspect.Type
    required: bool

    @property
    def is_number(self) -> bool:
        return isinstance(plain_kind(self.kind), inspect.IntType)


class Table(Struct, frozen=True):
    name: str
    columns: list[Column]
    rows: list[list[Value]]


def plain_kind(kind: inspect.Type) -> inspect.Type:
    match kind:
        case inspect.Metadata():
            return plain_kind(kind.type)
        case inspect.UnionType():
            return plain_kind(kind.types[0])
    return kind


def columns_of(row_type: type[Struct]) -> list[Column]:
    """Each field is a column, which may be left out if the field has a default."""
    info = inspect.type_info(row_type)
    assert isinstance(info, inspect.StructType)
    return [
        Column(field.name.replace("_", " "), field.name, field.type, field.required)
        for field in info.fields
    ]


def table_of(name: str, row_type: type[Struct], cards: Iterable[Struct]) -> Table:
    rows = [[cell_value(value) for value in structs.astuple(card)] for card in cards]
    return Table(name, columns_of(row_type), rows)


def cell_value(value: object) -> Value:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int():
            return value
        case tuple() | list():
            return ", ".join(map(str, value))
    return str(value)
