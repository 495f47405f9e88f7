"""A short episode on the bench, with every cue that it sends written down."""

from pydantic import TypeAdapter

from studio.config.order import Order
from studio.cues.catalogue import cue_name
from tests.studio.show.bench import PLAIN, WHY, Bench

SEGMENTS = [
    {"id": "titles", "title": "Opening", "length": "0:30", "next": "time"},
    {"id": "story", "length": 60, "text": ["One", "Two", "Three"]},
    {"id": "rules", "length": 90},
    {"id": "battle", "length": "10:00", "game": True},
    {"id": "result", "length": 120},
    {"id": "credits", "length": 30, "next": "time"},
]


def order_of(segments):
    return TypeAdapter(Order).validate_python(segments)


class Episode(Bench):
    def __init__(self, folder, header=PLAIN, *, order=SEGMENTS, **plan):
        self.shots = []
        super().__init__(folder, header, order=order_of(order), **plan)

    def _begin(self, past):
        play = self.cues._play

        def listen(shots, feeds, *more):
            if feeds is not self.cues._audiences.get("operator"):
                self.shots += [(cue_name(type(shot)), *map(str, vars(shot).values())) for shot in shots]
            play(shots, feeds, *more)

        self.cues._play = listen
        super()._begin(past)

    @property
    def on_air(self):
        progress = self.show.programme.progress
        return progress.interlude or (progress.on_air and progress.on_air.id)

    @property
    def started(self):
        return [shot[1] for shot in self.shots if shot[0] == "segment"]

    @property
    def timetable(self):
        return self.show.rundown.timetable()

    def to(self, segment):
        while self.on_air != segment:
            self.go()
        return self

    def to_the_result(self):
        """The entry at which Gaias resigned."""
        self.to("battle").enter(do="rule_turn", turn=1, active="spalcia", **WHY)
        resigned = self.enter(do="resign", side="gaias")
        self.run()
        self.go()
        return resigned
