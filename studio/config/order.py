"""A show file's running order, and what each kind of beat waits for."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, model_validator

from engine.text import NOTHING, Text, joined, verbatim
from engine.values import Invalid, Value, Word, as_typed
from studio.files.names import TOO_LONG, FileName, Name, Words, in_both_languages

MOST_SEGMENTS = 100
LONGEST_SEGMENT_SECONDS = 6 * 3600
LONGEST_WAIT_SECONDS = 60
MOST_SCRIPT_CHARACTERS = 10_000
MOST_CARD_CHARACTERS = 400
MOST_CARDS = 20

_NO_LENGTH = Text(
    'should be minutes and seconds in quotes, as in "1:30", or a number of seconds',
    '"1:30"のように引用符で囲んだ分と秒か、秒数にしてください',
)
_LENGTH_RANGE = Text("should be from 0 seconds to {hours} hours", "0秒から{hours}時間までにしてください")
_NO_WAIT = Text(
    'should be "go", "floor", or seconds from 0 to {most}',
    '"go"、"floor"、または0〜{most}の秒数にしてください',
)
_NO_WORD = Text(
    "should be one word of up to 40 ASCII letters, digits, - and _",
    "半角英数字と - _ で、40字までの1語にしてください",
)
_TIMED_GAME = Text(
    'the game ends with its result and then waits for GO. Leave out next = "time"',
    '対戦は結果が出ると終わり、GOを待ちます。next = "time" は消してください',
)
_COVERED_GAME = Text(
    "the game always shows its board. Leave out graphic",
    "対戦中は常に盤面を映します。graphicは消してください",
)
_NEEDS_A_LENGTH = Text('next = "time" needs a length', 'next = "time" にはlengthが必要です')
_SAME_ID = Text(
    '{count} segments have the id "{word:.40}"', "{count}個のセグメントが同じid「{word:.40}」を使っています"
)
_NO_GAME = Text(
    "exactly one segment needs game = true, and none has it",
    "game = true のセグメントが1つ必要ですが、ありません",
)
_MANY_GAMES = Text(
    "exactly one segment needs game = true, and {games} have it",
    "game = true のセグメントは1つだけにしてください。今は{games}にあります",
)


class Next(Word):
    GO = "go"
    TIME = "time"


class Graphic(Word):
    """What fills the frame. All but `board` are cards, and the segment's own `text` goes with them."""

    BOARD = "board"
    TEXT = "text"
    TITLES = "titles"
    STORY = "story"
    GUESTS = "guests"
    RULES = "rules"
    RESULT = "result"
    CREDITS = "credits"


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip()


def _seconds(given: Any) -> float:
    if type(given) is str and (
        found := re.fullmatch(r"(?:(\d):(?=\d\d:))?(\d{1,3}):([0-5]\d)", _plain(given))
    ):
        hours, minutes, seconds = (int(part or 0) for part in found.groups())
        given = hours * 3600 + minutes * 60 + seconds
    elif type(given) is str and re.fullmatch(r"\d{1,6}(\.\d+)?", _plain(given)):
        given = float(_plain(given))
    if type(given) not in (int, float):
        raise Invalid(_NO_LENGTH)
    if not 0 <= given <= LONGEST_SEGMENT_SECONDS:
        raise Invalid(_LENGTH_RANGE(hours=LONGEST_SEGMENT_SECONDS // 3600))
    return float(given)


def _wait(given: Any) -> Any:
    if isinstance(given, str) and as_typed(given) in ("go", "floor"):
        return as_typed(given)
    if type(given) not in (int, float) or not 0 <= given <= LONGEST_WAIT_SECONDS:
        raise Invalid(_NO_WAIT(most=LONGEST_WAIT_SECONDS))
    return float(given)


def _word(given: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", word := _plain(given)):
        raise Invalid(_NO_WORD)
    return word


def _at_most(characters: int) -> AfterValidator:
    def check(words: Text) -> Text:
        if max(len(words.en), len(words.ja)) > characters:
            raise Invalid(TOO_LONG(most=f"{characters:,}"))
        return words

    return AfterValidator(check)


def _as_list(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given]


Wait = Annotated[Literal["go", "floor"] | float, BeforeValidator(_wait)]
_Paragraph = Annotated[Text, BeforeValidator(in_both_languages), _at_most(MOST_CARD_CHARACTERS)]


class Segment(Value):
    id: Annotated[str, AfterValidator(_word)]
    title: Words = NOTHING
    length: Annotated[float, BeforeValidator(_seconds)] = 0.0
    next: Next = Next.GO
    game: StrictBool = False
    script: Annotated[Text, BeforeValidator(in_both_languages), _at_most(MOST_SCRIPT_CHARACTERS)] = NOTHING
    graphic: Graphic | None = None  # By default its title and text or, for the game, the board.
    text: Annotated[tuple[_Paragraph, ...], Field(max_length=MOST_CARDS), BeforeValidator(_as_list)] = ()
    picture: FileName | None = None
    cues: Annotated[tuple[Name, ...], Field(max_length=20), BeforeValidator(_as_list)] = ()  # Free cues.

    @property
    def name(self) -> Text:
        return verbatim(self.id) if self.title == NOTHING else self.title

    @model_validator(mode="after")
    def _can_run(self) -> Self:
        if self.game and self.next is Next.TIME:
            raise Invalid(_TIMED_GAME)
        if self.game and self.graphic not in (None, Graphic.BOARD):
            raise Invalid(_COVERED_GAME)
        if self.next is Next.TIME and "length" not in self.model_fields_set:
            raise Invalid(_NEEDS_A_LENGTH)
        return self


def order_faults(segments: Sequence[tuple[str, bool]]) -> Iterator[Text]:
    """Of the order as a whole, given each segment's id and whether it is the game."""
    for word, count in Counter(name.casefold() for name, _ in segments if name).items():
        if count > 1:
            yield _SAME_ID(count=count, word=word)
    games = [name[:40] for name, is_game in segments if is_game]
    if segments and len(games) != 1:
        yield _MANY_GAMES(games=joined(games)) if games else _NO_GAME


def _is_an_episode(order: Sequence[Segment]) -> Sequence[Segment]:
    for fault in order_faults([(segment.id, segment.game) for segment in order]):
        raise Invalid(fault)
    return order


Order = Annotated[tuple[Segment, ...], Field(max_length=MOST_SEGMENTS), AfterValidator(_is_an_episode)]
