"""A series as a league table. A guest is known by name, whichever seat they had."""

from collections import Counter

from engine.text import Text, verbatim
from studio.contract.cards import SoFar
from studio.staging.cards import Card, Drawing, Gauge, Item
from studio.staging.results import Result

_LEAGUE = Text("The league table", "通算成績")
_AFTER_ONE = Text("After one episode", "第1回を終えて")
_AFTER = Text("After {count} episodes", "第{count}回を終えて")
_PLAYED, _WINS, _POINTS = Text("Played", "出場"), Text("Wins", "優勝"), Text("Points", "得点")
_ROWS_ON_A_CARD = 6
_MOST_ROWS = 12


def league(so_far: SoFar, tonight: Result | None, mascot: Drawing | None) -> list[Card]:
    episodes = [(each.names, each.result) for each in so_far.series]
    episodes += [(so_far.names, tonight)] if tonight else []
    played, wins, points = Counter[Text](), Counter[Text](), Counter[Text]()
    for names, result in episodes:
        played.update(names.values())
        wins.update(names[seat] for seat in result.winners)
        for seat, score in result.scores.items():
            points[names[seat]] += score
    merit = {name: (wins[name], points[name]) for name in played}
    seats = {name: seat for seat, name in so_far.names.items()}
    columns = {_PLAYED: played, _WINS: wins, **({_POINTS: points} if points else {})}
    rows = [
        Item(
            name=name,
            drawing=mascot,
            seat=seats.get(name),
            rank=1 + sum(other > merit[name] for other in merit.values()),
            gauges=[Gauge(label=label, value=verbatim(str(each[name]))) for label, each in columns.items()],
        )
        for name in sorted(merit, key=merit.__getitem__, reverse=True)[:_MOST_ROWS]
    ]
    topic = _AFTER(count=len(episodes)) if len(episodes) > 1 else _AFTER_ONE
    return [
        Card(kind="table", topic=topic, heading=_LEAGUE, items=rows[first : first + _ROWS_ON_A_CARD])
        for first in range(0, len(rows), _ROWS_ON_A_CARD)
    ]
