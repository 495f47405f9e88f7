"""Explains any past ruling, from what the public knew when it was made."""

from collections.abc import Iterator

from engine.contract import PUBLIC, Dice, Ruling
from engine.text import Text
from studio.contract.format import Stagecraft
from studio.contract.rule_book import Grounds
from studio.journal.story import Decision, Moment
from studio.protocol.answers import Explanation
from studio.show.show import Show
from studio.staging import terms

NOTHING_THERE = Text("No ruling that stands is there.", "そこに有効な判定はありません。")
THROW = Text(
    "Throw {number} ({source}): red {red}, blue {blue}", "第{number}投（{source}）：赤{red}、青{blue}"
)
CORRECTED = Text("Corrected by the operator: {reason}", "オペレーターが訂正：{reason}")


def explain(show: Show, entry: int, event: int) -> Explanation | Text:
    decision, craft = show.retakes.decision_of(entry), show.craft
    if not (decision and 0 <= event < len(decision.moments)) or decision.moments[event].event.secret:
        return NOTHING_THERE
    moment, thrown = decision.moments[event], _throw_behind(show, decision, event)
    before = moment.before.view(PUBLIC)
    grounds = grounds_of(moment, craft)
    chapters = craft.format.chapters(before, craft.setting)
    book = {name: rule for chapter in chapters for name, rule in chapter.rules.items()}
    dice = thrown and thrown.command
    return Explanation(
        before=before.model_dump(mode="json"),
        after=moment.after.view(PUBLIC).model_dump(mode="json"),
        line=craft.told([moment]),
        working=(*grounds.working, *(_dice_of(thrown) if thrown else ()), *_reason_for(decision)),
        rules=tuple(rule for name in grounds.rules if (rule := book.get(name))),
        throw_entry=thrown.entry if thrown else None,
        faces=(dice.red, dice.blue) if isinstance(dice, Dice) else None,
    )


def grounds_of(moment: Moment, craft: Stagecraft) -> Grounds:
    return craft.format.grounds(moment.event, moment.before.view(PUBLIC))


def settled_by_its_throw(decision: Decision, event: int, craft: Stagecraft) -> bool:
    """What follows a throw runs on into the next battle or turn, which it did not settle."""
    so_far = (moment for moment in decision.moments[: event + 1] if not moment.event.secret)
    return bool(decision.throw) and {"battle", "turn"}.isdisjoint(craft.beat(each).marker for each in so_far)


def _throw_behind(show: Show, decision: Decision, event: int) -> Decision | None:
    """The throw that settled an event."""
    if settled_by_its_throw(decision, event, show.craft):
        return decision
    last = decision.moments[-1]
    waits_for_dice = (
        last.index == event and not last.event.secret and show.craft.beat(last).marker == "battle"
    )
    following = show.story.decisions_from(decision.entry + 1)[:1] if waits_for_dice else ()
    return next((later for later in following if later.throw), None)


def _dice_of(decision: Decision) -> Iterator[Text]:
    dice, throw = decision.command, decision.throw
    if throw and isinstance(dice, Dice):
        source = terms.DICE_SOURCES[throw.source]
        yield THROW(
            number=throw.number, source=Text(source.en.lower(), source.ja), red=dice.red, blue=dice.blue
        )
        if dice.reason:
            yield CORRECTED(reason=dice.reason)


def _reason_for(decision: Decision) -> Iterator[Text]:
    """The reason for a secret ruling is secret too."""
    if isinstance(decision.command, Ruling) and not any(moment.event.secret for moment in decision.moments):
        yield terms.BECAUSE(reason=decision.command.reason)
