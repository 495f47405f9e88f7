"""Released calls of Seifukuou's console tools, whose work the engine's drafts now do."""

from engine.seifukuou.commands import Deploy, Placement
from engine.seifukuou.units import Unit
from ui.games.seifukuou.deployment import Deployment


def placement(unit: Unit) -> Placement:
    return Placement.of(unit)


def _draft(self: Deployment) -> Deploy:
    return self._draft.order


draft = property(_draft)
