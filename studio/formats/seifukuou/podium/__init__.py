"""Seifukuou on a podium board."""

from hardware.devices import CELL_COUNT
from studio.formats.seifukuou.podium.handler import BoardHandler
from studio.formats.seifukuou.podium.planner import plan, tidy
from studio.podium.kit import PodiumKit

PODIUM = PodiumKit(cells=CELL_COUNT, handler=BoardHandler, plan=plan, tidy=tidy)
