"""Words a fault for the person who typed the file: where it is, and what pydantic's error means."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from engine.text import NOTHING, Language, Text, joined, labelled
from engine.values import Invalid, as_typed

MOST_FAULTS = 100
_A_TABLE = Text("should be a table of keys and values", "キーと値のテーブルにしてください")
_A_LIST = Text("should be a list", "リストにしてください")
_A_WHOLE_NUMBER = Text("should be a whole number, with no quotes", "引用符なしの整数にしてください")
_A_NUMBER = Text("should be a number, with no quotes", "引用符なしの数値にしてください")
_TRUE_OR_FALSE = Text("should be true or false, with no quotes", "引用符なしのtrueかfalseにしてください")
KEY_NEEDED = Text("this key is needed", "このキーは必須です")

# By the kind of pydantic's error, whose context fills the fields.
_BY_KIND = {
    "missing": KEY_NEEDED,
    **dict.fromkeys(("model_type", "dict_type", "mapping_type", "model_attributes_type"), _A_TABLE),
    **dict.fromkeys(("tuple_type", "list_type"), _A_LIST),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), _A_WHOLE_NUMBER),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), _A_NUMBER),
    **dict.fromkeys(("bool_type", "bool_parsing"), _TRUE_OR_FALSE),
    "string_type": Text("should be text, in quotes", "引用符で囲んだ文字列にしてください"),
    "string_unicode": Text("holds a broken character", "壊れた文字が含まれています"),
    "dataclass_type": Text(
        'should be text in quotes, or {{ en = "...", ja = "..." }}',
        '引用符で囲んだ文字列か、{{ en = "...", ja = "..." }} の形にしてください',
    ),
    "greater_than": Text("should be greater than {gt}", "{gt}より大きい値にしてください"),
    "greater_than_equal": Text("should be greater than or equal to {ge}", "{ge}以上にしてください"),
    "less_than": Text("should be less than {lt}", "{lt}未満にしてください"),
    "less_than_equal": Text("should be less than or equal to {le}", "{le}以下にしてください"),
    "string_too_long": Text(
        "String should have at most {max_length} characters", "{max_length}字までにしてください"
    ),
    "too_short": Text("should have at least {min_length} items", "項目は{min_length}個以上必要です"),
    "union_tag_not_found": Text("the key {discriminator} is needed", "キー{discriminator}は必須です"),
    "json_invalid": Text("not JSON", "JSONとして読めません"),
}
_UNKNOWN_KEY = Text("unknown key.", "このキーは使えません。")
_ONLY_TWO_LANGUAGES = Text("The languages are en and ja.", "言語はenとjaだけです。")
_BOTH_LANGUAGES = Text(
    "this key is needed. Give both en and ja, or one text in quotes for both languages.",
    "このキーは必須です。enとjaの両方を書くか、両言語に共通の文字列を1つだけ書いてください。",
)
_EMPTY = Text("should not be empty.", "空にはできません。")
_TOO_MANY = Text(
    "should have at most {most} items, and has {count}.", "項目は{most}個までです。今は{count}個あります。"
)
_NOT_A_CHOICE = Text("{given} is not one of {choices}.", "{given}は使えません。使えるのは{choices}です。")
_DID_YOU_MEAN = Text('Did you mean "{word}"?', "「{word}」の間違いではありませんか？")
_UNUSABLE_VALUE = "この値は使えません"


def place(where: object, *within: object) -> Text:
    """A file, and then a line or a key in it."""
    return joined((where, *filter(None, within)))


def fault_in(where: object, words: Text) -> Text:
    return labelled(where, _with_a_stop(words))


def fault_at(where: object, key: str, words: Text) -> Text:
    return fault_in(place(where, key), words)


def _with_a_stop(words: Text) -> Text:
    return Text(
        words.en if words.en.endswith((".", "?")) else f"{words.en}.",
        words.ja if words.ja.endswith(("。", "？")) else f"{words.ja}。",
    )


def with_hint(words: Text, word: object, known: Iterable[str]) -> Text:
    return _with_a_stop(words) + did_you_mean(word, known)


def did_you_mean(word: object, known: Iterable[str], likeness: float = 0.6) -> Text:
    """Nothing, if no known word is close."""
    by_form = {as_typed(name): name for name in known}
    close = difflib.get_close_matches(as_typed(str(word)[:100]), by_form, n=1, cutoff=likeness)
    return _DID_YOU_MEAN(word=by_form[close[0]]) if close else NOTHING


def faults_in(
    error: ValidationError, adapter: TypeAdapter[Any], data: object, where: Text | str, under: Sequence[str]
) -> list[Text]:
    models = list(key_sets(adapter.core_schema))
    faults = []
    for detail in filterfalse(is_knock_on, error.errors(include_url=False)[:MOST_FAULTS]):
        path, table = place_of(detail, data)
        key = ".".join([*under, *path]).replace(".[", "[")
        faults.append(fault_at(where, key, meaning(detail, table, models)))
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


def meaning(detail: ErrorDetails, table: Any = None, models: Sequence[set[str]] = ()) -> Text:
    """`table` holds the faulty key, and `models` has the keys that each kind of table takes."""
    kind, context, key = detail["type"], detail.get("ctx", {}), detail["loc"][-1] if detail["loc"] else ""
    if isinstance(context.get("error"), Invalid):
        return _with_a_stop(context["error"].reason)
    if kind == "extra_forbidden":
        return with_hint(_UNKNOWN_KEY, key, unused_keys(key, table, models))
    if kind == "unexpected_keyword_argument":  # A Text is the only dataclass that files hold.
        unused = [language for language in get_args(Language) if language not in (table or ())]
        hint = did_you_mean(key, unused, likeness=0.25)
        return _UNKNOWN_KEY + (_ONLY_TWO_LANGUAGES if hint == NOTHING else hint)
    if kind == "missing" and key in get_args(Language):
        return _BOTH_LANGUAGES
    if kind in ("enum", "literal_error", "union_tag_invalid"):
        given = context.get("tag", detail["input"])
        return _not_a_choice(given, context.get("expected") or context["expected_tags"])
    if kind in ("too_short", "string_too_short") and context["min_length"] == 1:
        return _EMPTY
    if kind == "too_long":
        return _TOO_MANY(most=context["max_length"], count=len(detail["input"]))
    if kind in _BY_KIND:
        return _with_a_stop(_BY_KIND[kind](**{name: _as_written(value) for name, value in context.items()}))
    english = detail["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return _with_a_stop(Text(english, f"{_UNUSABLE_VALUE}（{english}）"))


def _as_written(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value).replace("'", '"')


def _not_a_choice(given: object, choices: str) -> Text:
    """pydantic gives the choices only as a phrase: `'a', 'b' or 'c'`."""
    quoted = _as_written(choices)
    words = _NOT_A_CHOICE(
        given=_as_written(f"{given!r:.40}"), choices=Text(quoted, re.sub(", | or ", "、", quoted))
    )
    return with_hint(words, given, re.findall("'(.+?)'", choices))


def unused_keys(unknown: object, table: Any, models: Sequence[set[str]]) -> set[str]:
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
