"""Turns untrusted TOML or JSON into typed records and back, led by the records' annotations.

A record is a NamedTuple or a dataclass. It may have a `check` method, which raises a Problem
when values that are fine one by one do not fit together.
"""

import math
import reprlib
import unicodedata
from collections.abc import Collection, Iterable
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin

from common.problem import Problem

T = TypeVar("T")
Json = dict[str, Any]


class Between(NamedTuple):
    """Bounds for a number, as in `Annotated[int, Between(1, 9)]`."""

    low: float
    high: float


def load(kind: type[T], data: object) -> T:
    return cast(T, _load(kind, data))


def dump(value: Any) -> Any:
    """Plain lists, tables and values, which `load` reads back equal."""
    if _is_record(type(value)):
        return {name: dump(getattr(value, name)) for name in type(value).__annotations__}
    if isinstance(value, dict):
        return {str(key): dump(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [dump(item) for item in value]
    return value


def load_field(name: str, kind: Any, data: object) -> Any:
    try:
        return _load(kind, data)
    except Problem as problem:
        raise problem.at(name) from None


def _is_record(kind: Any) -> bool:
    return hasattr(kind, "_fields") or hasattr(kind, "__dataclass_fields__")


def _load(kind: Any, data: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return data
    if origin is Annotated:
        value, (low, high) = _load(arguments[0], data), arguments[1]
        if not low <= value <= high:
            raise Problem("value.out_of_range", value=reprlib.repr(value), low=low, high=high)
        return value
    if origin in (Union, UnionType):  # always `Something | None`
        return None if data is None else _load(arguments[0], data)
    if origin is Literal:
        return one_of(_load(str, data), arguments)
    if origin in (list, tuple):
        return origin(_load(arguments[0], item) for item in _expect(data, list))
    if origin is dict:
        return {
            _load_key(arguments[0], key): load_field(key, arguments[1], item)
            for key, item in _expect(data, dict).items()
        }
    if _is_record(kind):
        return _load_record(kind, _expect(data, dict))
    if kind is float and type(data) is int:
        return data
    if kind is int and type(data) is float and data.is_integer():
        return int(data)
    return _expect(data, kind)


def one_of(word: str, known: tuple[str, ...]) -> str:
    """The entry of `known` that `word` names, in whatever letter case."""
    for option in known:
        if option.casefold() == unicodedata.normalize("NFKC", word).strip().casefold():
            return option
    raise Problem("value.not_one_of", value=word, known=", ".join(known))


def refuse_unknown_keys(keys: Iterable[str], known: Collection[str]) -> None:
    for key in keys:
        if key not in known:
            import difflib  # only mistakes pay for it

            (nearest,) = difflib.get_close_matches(key[:100], known, n=1, cutoff=0)
            raise Problem("value.unknown_key", nearest=nearest).at(key)


def _expect(data: Any, kind: type) -> Any:
    if type(data) is not kind or (type(data) is float and not math.isfinite(data)):
        raise Problem(f"value.not_{kind.__name__}", value=reprlib.repr(data))
    return data


def _load_key(kind: Any, key: str) -> Any:
    if get_origin(kind) is Literal:
        refuse_unknown_keys([key], get_args(kind))
    is_number = kind is int and key.isdecimal() and len(key) < 10
    return load_field(key, kind, int(key) if is_number else key)


def _load_record(kind: Any, table: Json) -> Any:
    fields = kind.__annotations__
    refuse_unknown_keys(table, fields)
    for name in fields:
        if name not in table and name not in getattr(kind, "_field_defaults", ()):
            raise Problem("value.missing").at(name)
    record = kind(**{name: load_field(name, fields[name], item) for name, item in table.items()})
    if hasattr(record, "check"):
        record.check()
    return record
