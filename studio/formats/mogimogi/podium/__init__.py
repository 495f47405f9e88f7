"""Mogimogi Gorilla on a podium of keys and display."""

from studio.formats.mogimogi.podium.handler import JungleHandler
from studio.formats.mogimogi.podium.planner import plan
from studio.podium.kit import PodiumKit

PODIUM = PodiumKit(cells=0, handler=JungleHandler, plan=plan)
