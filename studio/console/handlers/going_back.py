"""Requests about the past: history, rewinds, pick-ups, disputes and the operator's rulings."""

from engine.contract import Dice, Refusal, Ruling
from engine.text import Text
from studio.console.handlers.table import acting, on
from studio.console.parts import WithShow
from studio.files.reading import checked
from studio.protocol import requests
from studio.protocol.answers import RewindPreview, SealedLine, SealedLines, WholeHistory
from studio.show.disputes import explain

MOST_LINES = 3000

NOT_A_RULING = Text("{do} is not a ruling.", "{do}は裁定ではありません。")


def history(production: WithShow, _: object) -> WholeHistory:
    show = production.show
    return WholeHistory(lines=show.history.lines(show.presenter.present, MOST_LINES))


def sealed_lines(production: WithShow, _: object) -> SealedLines:
    show = production.show
    return SealedLines(
        lines=tuple(
            SealedLine(number=moment.entry, event=moment.index, text=show.craft.told([moment]))
            for moment in show.story.moments
            if moment.event.secret
        )
    )


def preview_rewind(production: WithShow, request: requests.PreviewRewind) -> RewindPreview | Text:
    retakes = production.show.retakes
    return retakes.rewind_objection(request.entry) or retakes.preview(request.entry)


def rewind(production: WithShow, request: requests.Rewind) -> Text | None:
    return production.show.retakes.rewind(
        request.entry, request.reason, acting.get(), dice_stand=request.dice_stand
    )


def correct_dice(production: WithShow, request: requests.CorrectDice) -> Text | None:
    dice = Dice(red=request.red, blue=request.blue, reason=request.reason)
    return production.show.retakes.correct_dice(request.entry, dice, acting.get())


def enter_rulings(production: WithShow, request: requests.EnterRulings) -> Text | None:
    """All are tried before any is entered, so that a refusal never leaves half a position."""
    show = production.show
    rules, state = show.story.rules, show.story.state
    rulings = [
        checked(rules.commands, {**line, "reason": request.reason}, "The ruling") for line in request.rulings
    ]
    for ruling in rulings:
        if not isinstance(ruling, Ruling):
            return NOT_A_RULING(do=ruling.do)
        try:
            state = rules.fold(state, rules.decide(state, ruling))
        except Refusal as refusal:
            return refusal.reason
    return next(filter(None, (show.rule(ruling, source=acting.get()) for ruling in rulings)), None)


on(requests.AskHistory, history)
on(requests.AskSealedLines, sealed_lines)
on(requests.PreviewRewind, preview_rewind)
on(requests.Rewind, rewind)
on(requests.PreviewPickUp, lambda it, asked: it.show.retakes.preview_pick_up(asked.first, asked.last))
on(requests.PickUp, lambda it, asked: it.show.retakes.pick_up(asked.first, asked.last, acting.get()))
on(requests.PickUpAgain, lambda it, _: it.show.retakes.pick_up_again(acting.get()))
on(requests.ReturnToPresent, lambda it, _: it.show.retakes.return_to_present(acting.get()))
on(requests.Explain, lambda it, asked: explain(it.show, asked.entry, asked.event))
on(requests.CorrectDice, correct_dice)
on(requests.EnterRulings, enter_rulings)
