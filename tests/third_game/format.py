"""Hunch, as the studio stages it. A bearer takes the cup to the winner."""

from typing import Annotated

from engine.contract import DICE_PROMPT
from engine.text import Text, joined, verbatim
from engine.values import Value
from studio.contract.cast import CastKit, Demand, Span
from studio.contract.format import Format
from studio.cues.catalogue import NONE, CueSet, Level, OneShot, number, word
from studio.podium import touch
from studio.podium.handler import Handler
from studio.podium.kit import PodiumKit, select
from studio.podium.screen import Option, Screen
from studio.staging.beats import Beat
from studio.staging.calls import Call, Mark
from tests.third_game.rules import SEATS, TOTALS, Guess, Guessed, Locked, Shown, Thrown, Won

ASK = Text("Guess the total", "合計を予想")
WAIT = Text("Please wait.", "お待ちください。")
GUESSES = Text("{who} guesses {total}.", "{who}の予想は{total}。")
BEARER = Text("Cup bearer", "カップ係")


def tell(event, setting):
    names = setting.names
    match event:
        case Guessed():
            return GUESSES(who=names[event.seat], total=event.total)
        case Locked():
            return Text("{who} has guessed.", "{who}が予想しました。")(who=names[event.seat])
        case Thrown():
            return Text("The dice make {total}.", "合計は{total}。")(total=event.total)
        case Shown():
            return joined((GUESSES(who=names[s], total=n) for s, n in event.guesses.items()), Text(" ", ""))
    won = event.winner and Text("{who} wins.", "{who}の勝ち。")(who=names[event.winner])
    return won or Text("It is a draw.", "引き分け。")


def awaiting(prompt, setting):
    if prompt == DICE_PROMPT:
        return Text("The dice", "ダイス")
    return Text("{who}'s guess", "{who}の予想")(who=setting.names[prompt.who])


def marks(view, _setting):
    return [Mark(role="bearer", who=BEARER, place=view.public.winner or "centre", costume="livery")]


def calls(_event, floor, view, setting):
    (mark,) = marks(view, setting)
    if floor.get(mark.role) != mark:
        goal = setting.names.get(mark.place, Text("the centre", "中央"))
        task = Text("take the cup to {goal}.", "カップを{goal}へ運ぶ。")(goal=goal)
        yield Call(kind="walk", mark=mark, task=task, route=())


class Verdict(OneShot):
    """The winner is named."""

    winner: Annotated[str, word("the nearer seat", SEATS, NONE)]


class Total(Level):
    """What the dice make."""

    total: Annotated[int, number("0 until they are thrown")]


def one_shots(event, _before, _after, _names):
    return [Verdict(winner=event.winner or NONE)] if isinstance(event, Won) else []


class Keypad(Handler):
    def _home(self):
        if not self.picture.open:
            return Screen("waiting", [WAIT])
        options = [Option(n, verbatim(str(n)), Guess(seat=self.picture.seat, total=n)) for n in TOTALS]
        return Screen("guess", [ASK], options=options)


class Draft(Value):
    total: int | None = None


def touch_screen(picture, draft):
    panel = touch.Panel(title=WAIT)
    if picture.open:
        buttons = [
            touch.button(str(n), verbatim(str(n)), Draft(total=n), chosen=n == draft.total) for n in TOTALS
        ]
        guess = draft.total and Guess(seat=picture.seat, total=draft.total)
        confirm = touch.Confirm(label=verbatim(str(draft.total)), command=guess) if guess else None
        panel = touch.Panel(title=ASK, groups=[touch.Group(name="totals", buttons=buttons)], confirm=confirm)
    return touch.Screen(draft=draft, panel=panel)


FORMAT = Format(
    title=Text("Hunch", "ヤマカン"),
    tell=tell,
    awaiting=awaiting,
    beats={
        Locked: Beat(Text("A guess", "予想")),
        Thrown: Beat(Text("The total", "合計"), marker="throw"),
        Shown: Beat(Text("Show the guesses", "予想の公開"), on_go=True, marker="reveal"),
        Won: Beat(Text("The winner", "勝者"), marker="end"),
    },
    cues=CueSet((Verdict, Total), one_shots, lambda view, _: [Total(total=view.public.total or 0)]),
    podium=PodiumKit(cells=0, handler=Keypad, plan=lambda handler, guess: select(handler, guess.total)),
    touch=touch.TouchKit(Draft, touch_screen),
    stand_in=lambda _view, seat, chance: Guess(seat=seat, total=chance.choice(TOTALS)),
    dice_matter=lambda _view: "the total",
    marks=marks,
    calls=calls,
    cast=CastKit({"livery": Text("Livery", "礼服")}, lambda *_: Demand(Span(1, 1), {"livery": Span(1, 1)})),
)
