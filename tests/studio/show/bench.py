"""A show with a real journal, a clock that jumps, and nobody simulated."""

from engine.games import GAMES
from studio.config.records import read_record
from studio.cues.sender import CueSender
from studio.formats.registry import stagecraft
from studio.journal.entries import Header
from studio.journal.reading import read_journal
from studio.journal.writer import Journal
from studio.preparation.show_file import BUNDLED
from studio.show.show import Show
from tests.clock import ManualClock
from tests.rigs import journal_numbers, show_file

PLAIN = {"game": "seifukuou", "edition": "episode-3"}
WHY = {"reason": "test"}


class Bench:
    def __init__(self, folder, header=PLAIN, *, fast=False, **plan):
        self.clock = ManualClock()
        found = show_file(header["game"], header, **plan).plan
        path = folder / f"{next(journal_numbers)}.journal"
        self._start(
            Journal.create(path, Header(show_id="t", rehearsal=True, plan=found), self.clock), None, fast
        )

    def _start(self, journal, past, fast):
        plan, craft = journal.header.plan, stagecraft(journal.header.plan)
        self.journal, self.fast = journal, fast
        self.cues = CueSender(
            craft.format.cues,
            plan.sheet,
            {},
            names=craft.names,
            language="en",
            clock=self.clock,
            fast=fast,
            redirect=None,
            armed=True,
            on_change=lambda: None,
        )
        self.show = Show(journal, self.cues, self.clock, fast=fast)
        self.show.presenter.waits_for_go = not fast
        self._begin(past)

    def _begin(self, past):
        self.show.begin(past)

    def restart(self):
        self.show.close()
        self.journal.close()
        journal, recording = Journal.reopen(self.journal.path, self.clock)
        self._start(journal, recording.entries, self.fast)

    @property
    def entries(self):
        return read_journal(self.journal.path).entries

    @property
    def aired(self):
        return self.show.presenter.state.public

    @property
    def decided(self):
        return self.show.story.state.public

    @property
    def go_label(self):
        return self.show.go.offer().label.en

    @property
    def calls(self):
        return [each.call.text.en for each in self.show.crew.open.values()]

    @property
    def going(self):
        return [each.call.mark.who.en for each in self.show.crew.going()]

    def command(self, line):
        return GAMES[self.show.plan.setup.game].commands.validate_python(line)

    def enter(self, line=None, **keys):
        """The entry's number."""
        refusal = self.show.rule(self.command(line or keys), source="test")
        assert refusal is None, refusal
        return self.show.story.decisions[-1].entry

    def move(self, side, *path, **keys):
        return self.enter(do="move", side=side, path=path, **keys)

    def place(self, *units, turn=1):
        """From nothing to Spalcia's moves, with units such as "gaias heavy_cavalry F8"."""
        self.enter(do="rule_turn", turn=turn, active="spalcia", **WHY)
        for unit in units:
            self.enter(
                do="rule_add",
                **dict(zip(("side", "kind", "at", "facing"), unit.split(), strict=False)),
                **WHY,
            )
        self.run()
        return self

    def go(self):
        assert self.show.go.press("test") is None, self.go_label

    def set_floor(self):
        self.show.crew.confirm_all("test")
        self.show.settle()

    def wait(self):
        """Air all that needs no GO."""
        for _ in range(200):
            if not (self.show.crew.open or self.show.presenter.dwelling):
                return
            self.set_floor()
            self.clock.advance(5)

    def run(self):
        """Air all that is decided."""
        self.wait()
        while self.show.presenter.unaired(1):
            self.go()
            self.wait()

    def floor_agrees(self):
        return self.show.crew.marks == self.show.craft.marks(self.show.presenter.state)


def at_scene(folder, game, name, **keys):
    """Aired up to the command that sets the scene off, which is decided."""
    scene = read_record(BUNDLED / "scenes" / game / f"{name}.jsonl")
    bench = Bench(folder, scene.setup.model_dump(mode="json"), **keys)
    for _, command in scene.commands:
        if command.do != "dice":
            bench.run()
            bench.enter(command)
    return bench


def duel(folder, **keys):
    """Spalcia's light cavalry has attacked Gaias's heavy infantry, and the dice are due."""
    bench = Bench(folder, **keys).place("spalcia light_cavalry F5", "gaias heavy_infantry F8")
    bench.walk = bench.move("spalcia", "F5", "F6", "F7")
    bench.attack = bench.enter(do="end_turn", side="spalcia")
    bench.run()
    return bench
