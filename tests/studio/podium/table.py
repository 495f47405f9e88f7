"""A show in memory, and a guest's hands straight on a handler."""

from engine.contract import Refusal
from engine.games import GAMES
from engine.seifukuou.squares import Square
from engine.text import Text
from hardware.devices import TEXT_COLUMNS, Key, Lamp, LinkState, LinkStatus
from studio.devices.station import PodiumStation
from studio.formats.mogimogi.podium import PODIUM as MOGIMOGI
from studio.formats.seifukuou.podium import PODIUM as SEIFUKUOU
from studio.podium.kit import Touch
from studio.podium.wrapping import width, wrap
from studio.staging.seats import OpenPrompt, SeatPicture
from tests.games import Match, read_lines

KITS = {"seifukuou": SEIFUKUOU, "mogimogi": MOGIMOGI}


class Table:
    """`Seats` over the engine, with everything aired at once."""

    def __init__(self, header):
        self.header = header
        self.rules, self.kit = GAMES[header["game"]], KITS[header["game"]]
        setup = self.rules.setup.model_validate(header)
        self.seats, self.state = setup.seats, self.rules.start(setup)
        self.names = {seat: Text(seat.title(), f"{seat}さん") for seat in self.seats}
        self.entered = []
        self.objection = None
        self.airs_late = False  # If set, each command begins a hold.
        self._aired = None  # While prompts are withheld, the state that the seats are shown.
        self._jumps = 0
        self._watchers = []

    @classmethod
    def at(cls, match):
        table = cls(match.header)
        table.state = match.state
        return table

    def picture(self, seat):
        prompt = next((prompt for prompt in self.rules.prompts(self.state) if prompt.who == seat), None)
        count = sum(command.author == seat for command, _ in self.entered)
        asked = prompt and OpenPrompt(prompt, f"{prompt.kind}-{self._jumps}-{count}")
        if self._aired:
            return SeatPicture(seat, self._aired.view(seat), None, self.names)
        return SeatPicture(seat, self.state.view(seat), asked, self.names)

    def hold(self, on=True):
        """Withhold every prompt, and air nothing new."""
        self._aired = self.state if on else None
        self.announce()

    def jump(self, state):
        """As a rewind or a correction does."""
        self.state, self._aired = state, self._aired and state
        self._jumps += 1
        self.announce()

    def enter(self, command, *, source, prompt_id):
        if prompt_id and prompt_id != self.picture(command.author).open.id:
            return Text("Too late.", "遅すぎます。")
        try:
            events = self.rules.decide(self.state, command)
        except Refusal as refusal:
            return refusal.reason
        if self.objection:
            return self.objection
        if self.airs_late:
            self._aired = self.state
        self.state = self.rules.fold(self.state, events)
        self.entered.append((command, source))
        self.announce()
        return None

    def watch(self, changed):
        self._watchers.append(changed)

    def announce(self):
        for changed in self._watchers:
            changed()

    def command(self, **line):
        return self.rules.commands.validate_python(line)

    def operator(self, **line):
        assert self.enter(self.command(**line), source="console", prompt_id=None) is None

    def after(self, command):
        return self.rules.fold(self.state, self.rules.decide(self.state, command))

    @property
    def last(self):
        return self.entered[-1][0].model_dump(mode="json", exclude={"side", "seat"})


def read_record(path):
    """The header, and the commands that the rules accept."""
    header, *lines = read_lines(path)
    match = Match(header)
    for line in lines:
        match.offer(line)
    return header, match.commands


class Wire:
    """In a driver's place. It checks that every frame fits the display."""

    status = LinkStatus(LinkState.ONLINE)

    def __init__(self):
        self.frames = []

    def show(self, frame):
        if frame not in self.frames[-1:]:
            assert all(width(row) <= TEXT_COLUMNS for row in frame.text), frame.text
            self.frames.append(frame)


class Hands:
    def __init__(self, table, seat, language="en"):
        self.table, self.wire, self.changes = table, Wire(), []
        self.station = PodiumStation(
            seat, table.kit, table, self.wire, language=language, on_change=lambda: self.changes.append(1)
        )
        self.handler = self.station.handler
        self.wire.on_scan(frozenset())
        self.tidy()

    @property
    def frame(self):
        return self.wire.frames[-1]

    @property
    def text(self):
        return " ".join(" ".join(self.frame.text).split())

    @property
    def repairs(self):
        return [repair.en for repair in self.station.repairs]

    def says(self, en, ja):
        """Whether the display holds the words in the guest's language, however the rows are broken."""
        return Text(en, ja).into(self.handler.language).replace(" ", "") in self.text.replace(" ", "")

    def lit(self, lamp: Lamp):
        squares = self.handler.outlook.squares
        return {str(squares[cell]) for cell, shown in enumerate(self.frame.lamps) if shown == lamp}

    def do(self, words):
        """Keys by name, `+C3` to put a piece down and `-C3` to lift one."""
        for word in words.split():
            if word[0] in "+-":
                self.gesture(Touch(self.handler.outlook.cells[Square.parse(word[1:])], word[0] == "+"))
            else:
                self.gesture(Key(word))

    def gesture(self, gesture):
        if isinstance(gesture, Touch):
            scan = self.station.scan
            self.wire.on_scan(scan | {gesture.cell} if gesture.occupied else scan - {gesture.cell})
        else:
            self.wire.on_key(gesture, self.frame.tag)
        self._check_layout()

    def tidy(self, everything=True):
        while gestures := self.table.kit.tidy(self.handler, everything):
            for gesture in gestures:
                self.gesture(gesture)

    def make(self, command):
        """Make the command as a stand-in would, and check that it meant the same."""
        expected, count = self.table.after(command), len(self.table.entered)
        for _ in range(300):
            for gesture in self.table.kit.plan(self.handler, command):
                self.gesture(gesture)
            if len(self.table.entered) > count:
                break
        assert [source for _, source in self.table.entered[count:]] == ["podium"], (command, self.text)
        assert self.table.state == expected

    def _check_layout(self):
        """A menu's title is one row, and a screen that needs UP and DOWN is not paged by them."""
        screen, language = self.handler.screen, self.handler.language
        if screen.options:
            assert len(wrap(screen.text[0].into(language))) == 1, screen.text
        elif Key.UP in screen.keys or Key.DOWN in screen.keys:
            assert screen.places(language) == 1, screen.text
