"""Everything that should be right before outputs are armed, checked all at once."""

import asyncio
from collections.abc import Callable, Iterable, Iterator

from engine.text import Text, joined
from studio.devices.bank import DeviceBank
from studio.journal.entries import Noted
from studio.preparation.disk import SPACE, check_disk
from studio.runtime.health import DeviceLine
from studio.show.show import Show
from studio.staging import terms
from studio.web.pages import Pages

MEASURING = DeviceLine(
    name=SPACE,
    health="waiting",
    detail=Text("Being measured.", "測定中です。"),
    remedy=Text("Wait a moment.", "少し待ってください。"),
)
PAGE = Text("Page: {title}", "ページ：{title}")
OPEN = Text("Open.", "接続中。")
NOT_OPEN = Text("Nobody has it open.", "誰も開いていません。")
SCAN_THE_CODE = Text(
    "Have its QR code scanned, under Crew pages.", "「クルー画面」のQRコードを読み取ってもらってください。"
)
NOT_REAL = Text("It is a simulator, in a real show.", "本番なのにシミュレーターです。")
USE_THE_REAL_ONE = Text(
    "Connect the real one, and correct the venue file.", "実機をつなぎ、会場ファイルを直してください。"
)
SENSORS = Text("Sensors: {who}", "センサー：{who}")
STUCK = Text("A piece has been sensed on {at} from the start.", "{at}が最初から駒を検知したままです。")
CLEAR_THE_BOARD = Text(
    "Take it off. If there is none, mask that sensor under Devices.",
    "駒を取り除いてください。駒がなければ「機器」でそのセンサーをマスクしてください。",
)
NO_CAST = DeviceLine(
    name=terms.CAST,
    health="unconfirmed",
    detail=terms.NO_PERFORMERS,
)
BLOCKED = Text(
    "Put these right, or give a reason to arm anyway: {names}.",
    "次を直すか、理由を入力して有効にしてください：{names}。",
)
OVERRIDDEN = Text(
    "Preflight overridden ({names}). Reason: {reason}", "事前点検を無視しました（{names}）。理由：{reason}"
)


class Preflight:
    def __init__(
        self, show: Show, devices: DeviceBank, pages: Pages, statuses: Callable[[], Iterable[DeviceLine]]
    ) -> None:
        self._show, self._devices, self._pages, self._statuses = show, devices, pages, statuses
        self._journal = show.core.journal
        self._disk: tuple[DeviceLine, ...] = (MEASURING,)

    async def measure_disk(self) -> None:
        self._disk = await asyncio.to_thread(check_disk, self._journal.path.parent)
        self._show.settle()

    def checks(self) -> tuple[DeviceLine, ...]:
        """The blockers come first."""
        lines = (
            *self._statuses(),
            *self._simulators(),
            *self._sensors(),
            *self._crew_pages(),
            *self._show.casting.statuses(),
            *(() if self._show.casting.performers else (NO_CAST,)),
            *self._disk,
        )
        return tuple(sorted(lines, key=lambda line: not line.blocks))

    def arm(self, reason: str | None, source: str) -> Text | None:
        if blockers := [line for line in self.checks() if line.blocks]:
            names = joined(line.name for line in blockers)
            if not reason:
                return BLOCKED(names=names)
            detail = {"reason": reason, "blockers": [line.alarm.en for line in blockers]}
            self._show.core.note(
                Noted(topic="override", detail=detail), source, OVERRIDDEN(names=names, reason=reason)
            )
        self._show.switches.set("armed", True, source)
        return None

    def _simulators(self) -> Iterator[DeviceLine]:
        for name in () if self._journal.header.rehearsal else self._devices.simulators():
            yield DeviceLine(name=name, health="fault", detail=NOT_REAL, remedy=USE_THE_REAL_ONE)

    def _sensors(self) -> Iterator[DeviceLine]:
        """The podium takes a stuck sensor for a purchase. On air it could be one, and so a secret."""
        for seat, station in () if self._show.cues.armed else self._devices.stations.items():
            if station.handler.stuck and not station.bypassed:
                name, detail = (
                    SENSORS(who=self._show.craft.names[seat]),
                    STUCK(at=joined(station.handler.stuck)),
                )
                yield DeviceLine(name=name, health="fault", detail=detail, remedy=CLEAR_THE_BOARD)

    def _crew_pages(self) -> Iterator[DeviceLine]:
        for role, page in self._pages.by_role.items():
            if page.expected:
                line = DeviceLine(name=PAGE(title=page.title), health="ok", detail=OPEN, remedy=SCAN_THE_CODE)
                absent = "unconfirmed" if self._journal.header.rehearsal else "fault"
                yield line if self._pages.connected(role) else line.but(health=absent, detail=NOT_OPEN)
