"""The running order as a page to print: times, running totals and the host's scripts."""

from collections.abc import Collection, Iterator, Sequence
from html import escape

from engine.text import NOTHING, Language, Text, labelled, verbatim
from studio.config.order import Next, Segment
from studio.preparation.rule_sheet import printed_page
from studio.staging import terms
from studio.staging.programme import minutes

_COLUMNS = (  # Each with its share of the width, and its alignment.
    (Text("No.", "番号"), 7, "left"),
    (Text("Segment", "セグメント"), 46, "left"),
    (Text("Starts", "開始"), 10, "right"),
    (Text("Length", "尺"), 11, "right"),
    (Text("Running total", "累計"), 11, "right"),
    (Text("Ends on", "送り"), 15, "left"),
)
_ENDS_ON = {Next.GO: verbatim("GO"), Next.TIME: Text("its time", "時間で自動")}
_SKIPPED = Text("Skipped", "スキップ")
_PLANNED = Text("Planned length", "予定尺")


def order_sheet(
    title: str, order: Sequence[Segment], language: Language, skipped: Collection[str] = ()
) -> str:
    total = minutes(sum(segment.length for segment in order if segment.id not in skipped))
    headings = "".join(
        f'<th width="{share}%" align="{side}">{name.into(language)}</th>' for name, share, side in _COLUMNS
    )
    body = (
        f"<h2>{terms.RUNNING_ORDER.into(language)}</h2>\n<p>{labelled(_PLANNED, total).into(language)}</p>\n"
        '<table width="100%" border="1" cellpadding="5" style="border-collapse:collapse;border-color:gray">\n'
        f"<thead><tr>{headings}</tr></thead>\n{''.join(_rows(order, language, skipped))}</table>"
    )
    return printed_page(title, body, language)


def _rows(order: Sequence[Segment], language: Language, skipped: Collection[str]) -> Iterator[str]:
    so_far = 0.0
    for number, segment in enumerate(order, start=1):
        title = escape(segment.name.into(language))
        name = f"<td>{number}</td><td><b>{title}</b> <small>{segment.id}</small></td>"
        if segment.id in skipped:
            yield f'<tr>{name}<td colspan="4">{_SKIPPED.into(language)}</td></tr>\n'
            continue
        times = (so_far, segment.length, so_far := so_far + segment.length)
        figures = "".join(f'<td align="right">{minutes(time)}</td>' for time in times)
        yield f"<tr>{name}{figures}<td>{_ENDS_ON[segment.next].into(language)}</td></tr>\n"
        if segment.script != NOTHING:
            script = escape(segment.script.into(language).strip()).replace("\n", "<br>")
            yield f'<tr><td></td><td colspan="5">{script}</td></tr>\n'
