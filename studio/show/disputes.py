"""Explains any past ruling, from what the public knew when it was made."""

from collections.abc import Iterator

from engine.contract import PUBLIC, Dice, Ruling
from engine.text import Text
from studio.journal.story import Decision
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
    grounds = craft.format.grounds(moment.event, before)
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


def _throw_behind(show: Show, decision: Decision, event: int) -> Decision | None:
    """The throw that settled an event. What follows a throw runs on into the next battle or turn."""
    so_far = (moment for moment in decision.moments[: event + 1] if not moment.event.secret)
    markers = [show.craft.beat(moment).marker for moment in so_far]
    if decision.throw and not {"battle", "turn"}.intersection(markers):
        return decision
    waits_for_dice = markers[-1] == "battle" and event == len(decision.moments) - 1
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
