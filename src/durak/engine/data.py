"""The types of JSON data that no `TypedDict` describes. At run time all are plain dicts."""

from collections.abc import Mapping
from typing import Any, Generic, TypeAlias, TypeVar, cast

T = TypeVar("T")

#: A JSON object from a file or another program. Whoever reads a key checks its value.
Unchecked: TypeAlias = Mapping[str, Any]


class Fields(dict[str, Any], Generic[T]):
    """The fields of the dataclass `T` by name, so that they need not be declared twice."""


def fields_of(instance: T) -> Fields[T]:
    """A dataclass or a named tuple whose fields are JSON data already. They are not copied."""
    names: tuple[str, ...] = instance.__match_args__  # type: ignore[attr-defined]
    return cast(Fields[T], {name: getattr(instance, name) for name in names})
