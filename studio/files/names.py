"""The kinds of text that people write in show files."""

from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from engine.text import Language, Text, verbatim
from engine.values import Invalid, as_listed

MAX_NAME_LENGTH = 100
TOO_LONG = Text("should have at most {most} characters", "{most}字までにしてください")

Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH)]
FileName = Annotated[str, Field(min_length=1, max_length=1000)]
Port = Annotated[int, Field(strict=True, ge=0, le=65535)]


def however_typed(literal: Any) -> BeforeValidator:
    """Lets the words of a Literal be typed in any case and width."""
    return BeforeValidator(lambda given: as_listed(given, get_args(literal)))


TypedLanguage = Annotated[Language, however_typed(Language)]


def in_both_languages(given: Any) -> Any:
    return verbatim(given) if isinstance(given, str) else given


def short(words: Text) -> Text:
    if max(len(words.en), len(words.ja)) > MAX_NAME_LENGTH:
        raise Invalid(TOO_LONG(most=MAX_NAME_LENGTH))
    return words


# Either one string, or { en = "...", ja = "..." }.
Words = Annotated[Text, BeforeValidator(in_both_languages), AfterValidator(short)]
