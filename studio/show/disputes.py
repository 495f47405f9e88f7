"""Explains any past ruling, from what the public knew when it was made."""

from collections.abc import Iterator

from engine.contract import PUBLIC, Dice, Ruling
from engine.text import Text
from studio.core.core import BECAUSE
from studio.journal.story import Step
from studio.protocol.answers import Explanation
from studio.show.show import Show

NOTHING_THERE = Text("No ruling that stands is there.", "そこに有効な判定はありません。")
THROW = Text(
    "Throw {number} ({source}): red {red}, blue {blue}", "第{number}投（{source}）：赤{red}、青{blue}"
)
SOURCES = {
    "rig": Text("the rig", "装置"),
    "simulated": Text("the simulated rig", "シミュレーション"),
    "hand": Text("by hand", "手振り"),
}
CORRECTED = Text("Corrected by the operator: {reason}", "オペレーターが訂正：{reason}")


def explain(show: Show, entry: int, event: int) -> Explanation | Text:
    step, craft = show.retakes.step_of(entry), show.craft
    if not (step and 0 <= event < len(step.moments)) or step.moments[event].event.secret:
        return NOTHING_THERE
    moment, thrown = step.moments[event], throw_behind(show, step, event)
    before = moment.before.view(PUBLIC)
    grounds = craft.format.grounds(moment.event, before)
    chapters = craft.format.chapters(before, craft.setting)
    book = {name: rule for chapter in chapters for name, rule in chapter.rules.items()}
    dice = thrown and thrown.command
    return Explanation(
        before=before.model_dump(mode="json"),
        after=moment.after.view(PUBLIC).model_dump(mode="json"),
        line=craft.told([moment]),
        working=(*grounds.working, *(dice_of(thrown) if thrown else ()), *reason_for(step)),
        rules=tuple(rule for name in grounds.rules if (rule := book.get(name))),
        throw_entry=thrown.entry if thrown else None,
        faces=(dice.red, dice.blue) if isinstance(dice, Dice) else None,
    )


def throw_behind(show: Show, step: Step, event: int) -> Step | None:
    """The throw that settled an event. What follows a throw runs on into the next battle or turn."""
    so_far = (moment for moment in step.moments[: event + 1] if not moment.event.secret)
    markers = [show.craft.beat(moment).marker for moment in so_far]
    if step.throw and not {"battle", "turn"}.intersection(markers):
        return step
    waits_for_dice = markers[-1] == "battle" and event == len(step.moments) - 1
    following = show.story.steps_from(step.entry + 1)[:1] if waits_for_dice else ()
    return next((later for later in following if later.throw), None)


def dice_of(step: Step) -> Iterator[Text]:
    dice, throw = step.command, step.throw
    if throw and isinstance(dice, Dice):
        yield THROW(number=throw.number, source=SOURCES[throw.source], red=dice.red, blue=dice.blue)
        if dice.reason:
            yield CORRECTED(reason=dice.reason)


def reason_for(step: Step) -> Iterator[Text]:
    """The reason for a secret ruling is secret too."""
    if isinstance(step.command, Ruling) and not any(moment.event.secret for moment in step.moments):
        yield BECAUSE(reason=step.command.reason)
