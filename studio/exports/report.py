"""The report for standards and practices: one page that needs no other file, and runs no script."""

from collections.abc import Iterable
from xml.etree.ElementTree import tostring

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from engine.contract import AnyState
from engine.text import Language, Text, joined
from studio.exports import words
from studio.exports.account import Account, Line
from studio.exports.fairness import Calibration, verdicts
from studio.staging import terms

PICTURED = ("battle", "reveal", "ruling", "rewind", "end")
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
        return Markup(tostring(draw(view, craft.setting, language), encoding="unicode") if draw else "")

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
        pictured=[line for line in lines if line.kind in PICTURED],
        picture=picture,
    )
    return page.encode()


def result(lines: Iterable[Line]) -> Text:
    ends = [line for line in lines if line.kind == "end" and line.frame is not None and not line.superseded]
    return ends[-1].text if ends else words.REPORT["unfinished"]


def sections(lines: Iterable[Line], *, sealed: bool) -> dict[str, list[Line]]:
    """A note on a topic that has no section of its own is listed too."""
    names = ["rulings", "retakes", "looks", "notes", *(["secrets"] if sealed else [])]
    found: dict[str, list[Line]] = {name: [] for name in names}
    for line in lines:
        if line.kind in SECTIONS or not line.is_beat:
            found[SECTIONS.get(line.kind, "notes")].append(line)
    return found
