"""The report for standards and practices: one page that needs no other file, and runs no script."""

from collections.abc import Iterable, Iterator
from itertools import count
from xml.etree.ElementTree import Element, tostring

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from engine.contract import PUBLIC, AnyState
from engine.text import Language, Text, joined, noted
from studio.exports import words
from studio.exports.account import Account, Line
from studio.exports.fairness import Calibration, verdicts
from studio.exports.passages import passages, settled_by
from studio.staging import terms
from studio.staging.programme import minutes

_OF_THE_PROGRAMME = ("segment", "segued", "break")
_TOLD_ELSEWHERE = ("segment", "segued", "teased")  # In the running order, or as part of a beat.
SECTIONS = {
    "ruling": "rulings",
    "rewind": "retakes",
    "pick_up": "retakes",
    "returned": "retakes",
    "secrets_looked_at": "looks",
    "secret": "secrets",
}


def report(account: Account, language: Language, calibration: Calibration | None, *, replays: bool) -> bytes:
    craft, lines = account.craft, [line for line in account.lines if not line.again]

    def picture(view: AnyState) -> Markup:
        draw = craft.format.draw
        return _inline(draw(view, craft.setting, language)) if draw else Markup()

    numbers = count(1)
    book = [
        (chapter, [(next(numbers), name, rule) for name, rule in chapter.rules.items() if rule])
        for chapter in craft.format.chapters(account.last_view.view(PUBLIC), craft.setting)
    ]
    by_name = {name: number for _, rules in book for number, name, _ in rules}
    places = {id(line): place for place, line in enumerate(lines, start=1)}
    environment = Environment(
        loader=PackageLoader("studio.exports", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        finalize=lambda item: item.into(language) if isinstance(item, Text) else item,
    )
    page = environment.get_template("report.html").render(
        account=account,
        language=language,
        say=words.REPORT,
        sources=terms.DICE_SOURCES,
        seats=joined(craft.names.values()),
        result=result(account.lines),
        replays=replays,
        verdicts=list(verdicts(account.throws, calibration)),
        sections=sections(lines, sealed=account.sealed),
        settings=[*craft.format.settings(account.setup), *_people(account)],
        book=book,
        cited=lambda grounds: sorted(by_name[name] for name in grounds.rules if name in by_name),
        programme=[line for line in lines if line.kind in _OF_THE_PROGRAMME],
        minutes=minutes,
        key=[(_inline(each), meaning) for each, meaning in craft.format.key(account.last_view, language)],
        passages=passages(lines),
        settled_by=lambda throw: settled_by(throw, lines),
        anchor=lambda line: f"line-{places[id(line)]}",
        picture=picture,
    )
    return page.encode()


def _inline(picture: Element) -> Markup:
    return Markup(tostring(picture, encoding="unicode"))


def _people(account: Account) -> Iterator[tuple[Text, Text]]:
    """A seat's caption tells of its side or its animal."""
    for key, person in account.craft.people.items():
        if key in account.craft.names:
            yield words.SEAT, noted(person.name, person.caption) if person.caption.en else person.name
        else:
            yield person.caption, person.name


def result(lines: Iterable[Line]) -> Text:
    ends = [line for line in lines if line.kind == "end" and line.frame is not None and not line.superseded]
    return ends[-1].text if ends else words.REPORT["unfinished"]


def sections(lines: Iterable[Line], *, sealed: bool) -> dict[str, list[Line]]:
    """A note on a topic that has no section of its own is listed too."""
    names = ["rulings", "retakes", "looks", "notes", *(["secrets"] if sealed else [])]
    found: dict[str, list[Line]] = {name: [] for name in names}
    for line in lines:
        if line.kind in SECTIONS or not (line.is_beat or line.kind in _TOLD_ELSEWHERE):
            found[SECTIONS.get(line.kind, "notes")].append(line)
    return found
