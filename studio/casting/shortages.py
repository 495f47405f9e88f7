"""Wardrobe's pull list, and what is short or may become so, from public facts alone."""

from collections.abc import Mapping, Sequence

from engine.text import Text, joined
from engine.values import Value
from studio.casting.roster import Part
from studio.config.cast import Cast
from studio.contract.cast import Demand, Span
from studio.runtime.health import DeviceLine

PERFORMERS = Text("Performers", "演者")
COSTUMES = Text("Costumes", "衣装")
ENOUGH_PEOPLE = Text("{count} listed, which is enough.", "{count}人。足りています。")
TOO_FEW = Text(
    "{count} listed, and at least {least} are needed.", "{count}人ですが、少なくとも{least}人必要です。"
)
MAYBE_TOO_FEW = Text(
    "{count} listed, and the rules allow up to {most}.", "{count}人。ルール上は最大{most}人必要です。"
)
UNCAST = Text("Nobody plays {roles}.", "{roles}の演者がいません。")
ADD_PEOPLE = Text(
    "Swap in a free performer, or send somebody by call sign. Before a show, add names to cast.performers.",
    "空いている演者に交代するか、役名で人を出してください。本番前なら cast.performers に追加してください。",
)
ENOUGH_COSTUMES = Text("Enough in stock.", "在庫は足りています。")
SHORT = Text("Short: {costumes}.", "不足：{costumes}。")
MAYBE_SHORT = Text("May run short: {costumes}.", "不足のおそれ：{costumes}。")
SO_MANY = Text("{name} × {count}", "{name}×{count}")
FIND_COSTUMES = Text(
    "Have wardrobe find or improvise them. Before a show, correct cast.costumes.",
    "衣装部に用意か代用を頼んでください。本番前なら cast.costumes を直してください。",
)


class PullLine(Value):
    name: Text
    needed: int  # For certain.
    pull: int  # With all that a secret, or a later choice, could call for.
    stock: int | None
    short: int
    at_risk: int


def pull_list(names: Mapping[str, Text], demand: Demand, cast: Cast) -> tuple[PullLine, ...]:
    return tuple(pull_line(names[key], span, cast.stock(key)) for key, span in demand.costumes.items())


def pull_line(name: Text, span: Span, stock: int | None) -> PullLine:
    short, at_risk = (0 if stock is None else max(0, count - stock) for count in span)
    return PullLine(name=name, needed=span.least, pull=span.most, stock=stock, short=short, at_risk=at_risk)


def performer_status(count: int, people: Span, uncast: Sequence[Part]) -> DeviceLine:
    """An empty place in a wing is only a risk: the public cannot tell whether it will be needed."""
    line = DeviceLine(name=PERFORMERS, health="unconfirmed", detail=PERFORMERS, remedy=ADD_PEOPLE)
    if on_floor := [part.who for part in uncast if not part.wing]:
        return line.but(health="fault", detail=UNCAST(roles=joined(on_floor)))
    if count < people.least:
        return line.but(health="fault", detail=TOO_FEW(count=count, least=people.least))
    if count < people.most:
        return line.but(detail=MAYBE_TOO_FEW(count=count, most=people.most))
    if uncast:
        return line.but(detail=UNCAST(roles=joined(part.who for part in uncast)))
    return DeviceLine(name=PERFORMERS, health="ok", detail=ENOUGH_PEOPLE(count=count))


def costume_status(lines: Sequence[PullLine]) -> DeviceLine:
    if short := [SO_MANY(name=line.name, count=line.short) for line in lines if line.short]:
        detail = SHORT(costumes=joined(short))
        return DeviceLine(name=COSTUMES, health="fault", detail=detail, remedy=FIND_COSTUMES)
    if at_risk := [SO_MANY(name=line.name, count=line.at_risk) for line in lines if line.at_risk]:
        detail = MAYBE_SHORT(costumes=joined(at_risk))
        return DeviceLine(name=COSTUMES, health="unconfirmed", detail=detail, remedy=FIND_COSTUMES)
    return DeviceLine(name=COSTUMES, health="ok", detail=ENOUGH_COSTUMES)
