"""A game's table options: a Struct whose annotations carry the words that a lobby shows."""

import reprlib
from collections.abc import Mapping
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct, inspect

from supperclub.engine.errors import BadSetup, did_you_mean

OptionsT = TypeVar("OptionsT", bound=Struct)

Control = Literal["choice", "number", "switch", "seat", "per_seat"]


class Choice(Struct, frozen=True):
    value: str | int
    label: str


class OptionInfo(Struct, frozen=True):
    """One option, described well enough to draw a control for it.

    `control` is "seat" for a seat number, and "per_seat" for a list that names a different card
    for each seat, from the pack's table `cards`. An option whose default is null may be unset.
    """

    name: str
    label: str
    help: str
    default: Any
    control: Control
    choices: list[Choice] = []
    low: int | None = None
    high: int | None = None
    cards: str | None = None
    house_rule: bool = False
    """True for the numbers that only a designer would tune."""


def describe_options(options_type: type[Struct]) -> list[OptionInfo]:
    """Reads `Annotated[T, Meta(title=, description=, extra=)]` from each field.

    `extra` may hold `control`, `cards`, `house_rule`, and `labels` for a Literal's values.
    """
    info = inspect.type_info(options_type)
    assert isinstance(info, inspect.StructType)
    return [_describe(field) for field in info.fields]


def _describe(field: inspect.Field) -> OptionInfo:
    assert isinstance(field.type, inspect.Metadata), f"{field.name} needs a title"
    words, extra = field.type.extra_json_schema or {}, field.type.extra or {}
    kind = field.type.type
    if isinstance(kind, inspect.UnionType):
        kind = next(each for each in kind.types if not isinstance(each, inspect.NoneType))
    values: tuple[Any, ...] = kind.values if isinstance(kind, inspect.LiteralType) else ()
    control = "choice" if values else "switch" if isinstance(kind, inspect.BoolType) else "number"
    labels = extra.get("labels", {})
    return OptionInfo(
        name=field.name,
        label=words["title"],
        help=words.get("description", ""),
        default=field.default,
        control=extra.get("control", control),
        choices=[Choice(value, labels.get(value, str(value))) for value in labels or values],
        low=getattr(kind, "ge", None),
        high=getattr(kind, "le", None),
        cards=extra.get("cards"),
        house_rule=extra.get("house_rule", False),
    )


def read_options(options_type: type[OptionsT], given: Mapping[str, Any]) -> OptionsT:
    known = options_type.__struct_fields__
    for name in given:
        if name not in known:
            raise BadSetup(
                f"There is no option {reprlib.repr(name)}.{did_you_mean(str(name), known)}"
                f" The options are: {', '.join(known)}."
            )
    for name, value in given.items():
        try:
            msgspec.convert({name: value}, options_type)
        except msgspec.ValidationError:
            option = describe_options(options_type)[known.index(name)]
            raise BadSetup(
                f"The option {name} must be {allowed(option)}, not {reprlib.repr(value)}."
            ) from None
    return msgspec.convert(given, options_type)


def allowed(option: OptionInfo) -> str:
    match option.control:
        case "choice":
            return "one of " + ", ".join(str(choice.value) for choice in option.choices)
        case "switch":
            return "true or false"
        case "seat":
            return "a seat number, counting from 0"
        case "per_seat":
            return f"a list of {option.cards}, one for each seat"
        case "number" if option.high is None:
            return f"a whole number, {option.low} or more"
        case "number":
            return f"a whole number from {option.low} to {option.high}"
