"""Writes the reference of cues and fields from the cues themselves."""

from collections.abc import Iterable, Iterator, Mapping

from studio.cues.catalogue import NONE, SHARED_CUES, About, Cue, CueSet, Level, cue_name, fields_of

MOST_CHOICES_LISTED = 12
PREFACE = """# Cue reference

Generated from the code by `python -m tests.studio.cues.generate`.
[Cue sheets](cues.md) explains how to use it.

`fields = true` sends a cue's fields in the order given here.

| type | sent as | may go into |
|---|---|---|
| int, float | OSC `i`, `f` | an address or any argument |
| word | OSC `s`, always ASCII: one of the words listed, or a segment's id | an address or any argument |
| text | OSC `s`; a label is in the destination's language | any argument |
| guest | OSC `s`, as a user typed it | an argument, but never one for a lighting desk or a command line |
"""


def reference(games: Mapping[str, CueSet]) -> str:
    sections = {"Every game": SHARED_CUES, **{name.capitalize(): each.cues for name, each in games.items()}}
    return "\n".join([PREFACE, *(line for title, cues in sections.items() for line in section(title, cues))])


def section(title: str, cues: Iterable[type[Cue]]) -> Iterator[str]:
    yield f"## {title}\n"
    for cue in cues:
        yield f"### `{cue_name(cue)}`\n"
        yield f"{sort_of(cue)}. {cue.__doc__}\n"
        if fields := fields_of(cue):
            rows = (f"| `{name}` | {about.kind} | {meaning(about)} |\n" for name, about in fields.items())
            yield "| field | type | meaning |\n|---|---|---|\n" + "".join(rows)


def sort_of(cue: type[Cue]) -> str:
    sort = "One-shot"
    if issubclass(cue, Level):
        sort = f"Level, one for each `{cue.per}`" if cue.per else "Level"
    return f"{sort}, for secret feeds only" if cue.secret else sort


def meaning(about: About) -> str:
    if about.kind == "text":
        return f"{about.meaning}, as in `{about.example}`"
    if about.kind != "word" or not about.choices:
        return about.meaning
    words = [f"`{choice}`" for choice in about.choices if choice != NONE]
    if len(words) > MOST_CHOICES_LISTED:
        words = [f"{words[0]} to {words[-1]}"]
    return f"{about.meaning}: {', '.join(words + [f'`{NONE}`'] * (NONE in about.choices))}"
