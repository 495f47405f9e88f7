"""The kinds of text that people write in show files."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from engine.text import Text, verbatim

MAX_NAME_LENGTH = 100

Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH)]
FileName = Annotated[str, Field(min_length=1, max_length=1000)]
Port = Annotated[int, Field(strict=True, ge=0, le=65535)]


def in_both_languages(given: Any) -> Any:
    return verbatim(given) if isinstance(given, str) else given


def short(words: Text) -> Text:
    if max(len(words.en), len(words.ja)) > MAX_NAME_LENGTH:
        raise ValueError(f"should have at most {MAX_NAME_LENGTH} characters")
    return words


# Either one string, or { en = "...", ja = "..." }.
Words = Annotated[Text, BeforeValidator(in_both_languages), AfterValidator(short)]
