"""Turns pydantic's errors into sentences for the person who typed the file."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from engine.values import as_typed

MOST_FAULTS = 100
A_TABLE = "should be a table of keys and values"
PLAIN_WORDS = {
    "missing": "this key is needed",
    "model_type": A_TABLE,
    "dict_type": A_TABLE,
    "model_attributes_type": A_TABLE,
    "tuple_type": "should be a list",
    "int_type": "should be a whole number, with no quotes",
    "bool_type": "should be true or false, with no quotes",
    "string_type": "should be text, in quotes",
}


def suggestion(word: object, known: Iterable[str]) -> str:
    """As in ' Did you mean "port"?', or nothing if no known word is close."""
    by_form = {as_typed(name): name for name in known}
    close = difflib.get_close_matches(as_typed(str(word)[:100]), by_form, n=1)
    return f' Did you mean "{by_form[close[0]]}"?' if close else ""


def describe(
    error: ValidationError, adapter: TypeAdapter[Any], data: object, where: str, under: Sequence[str]
) -> list[str]:
    models = list(key_sets(adapter.core_schema))
    faults = []
    for detail in filterfalse(is_knock_on, error.errors(include_url=False)[:MOST_FAULTS]):
        path, table = place_of(detail, data)
        key = ".".join([*under, *path]).replace(".[", "[")
        faults.append(f"{where}{', ' if key else ''}{key}: {sentence(detail, table, models)}")
    return list(dict.fromkeys(faults))


def is_knock_on(detail: ErrorDetails) -> bool:
    """pydantic calls a list too short when it has only dropped the faulty items."""
    return detail["type"] == "too_short" and len(detail["input"]) >= detail["ctx"]["min_length"]


def place_of(detail: ErrorDetails, data: Any) -> tuple[list[str], Any]:
    """The steps that the file really has, without pydantic's own, and the table that holds the last."""
    path, table = [], data
    for index, step in enumerate(detail["loc"], start=1):
        if isinstance(data, list) and isinstance(step, int) and step < len(data):
            table, data = data, data[step]
            path.append(f"[{step + 1}]")
        elif isinstance(data, dict) and step in data:
            table, data = data, data[step]
            path.append(str(step)[:40])
        elif detail["type"] == "missing" and index == len(detail["loc"]):
            path.append(str(step))
    return path, table


def sentence(detail: ErrorDetails, table: Any, models: list[set[str]]) -> str:
    kind, context = detail["type"], detail.get("ctx", {})
    if kind == "extra_forbidden":
        return f"unknown key.{suggestion(detail['loc'][-1], unused_keys(detail['loc'][-1], table, models))}"
    if kind == "union_tag_not_found":
        return f"the key {context['discriminator']} is needed.".replace("'", '"')
    if kind in ("enum", "literal_error", "union_tag_invalid"):
        given = context.get("tag", detail["input"])
        choices = context.get("expected") or context["expected_tags"]
        hint = suggestion(given, re.findall("'(.+?)'", choices))
        return f"{given!r:.40} is not one of {choices}.{hint}".replace("'", '"')
    if kind in ("too_short", "string_too_short") and context["min_length"] == 1:
        return "should not be empty."
    if kind == "too_long":
        return f"should have at most {context['max_length']} items, and has {len(detail['input'])}."
    words = PLAIN_WORDS.get(kind) or detail["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return words if words.endswith((".", "?")) else f"{words}."


def unused_keys(unknown: object, table: Any, models: list[set[str]]) -> set[str]:
    """The keys that the table could still take, going by the models that its other keys fit best."""
    given = set(table) if isinstance(table, dict) else set()
    candidates = [keys for keys in models if unknown not in keys]
    best = max((len(keys & given) for keys in candidates), default=0)
    return {key for keys in candidates if len(keys & given) == best for key in keys} - given


def key_sets(schema: Any) -> Iterator[set[str]]:
    """The keys of each model in a core schema."""
    if isinstance(schema, dict) and schema.get("type") == "model-fields":
        yield {str(field.get("validation_alias", name)) for name, field in schema["fields"].items()}
    if isinstance(schema, dict | list | tuple):
        for inner in schema.values() if isinstance(schema, dict) else schema:
            yield from key_sets(inner)
