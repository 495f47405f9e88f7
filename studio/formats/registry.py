"""The registered games' formats."""

from studio.config.plan import Plan
from studio.contract.format import Format, Stagecraft
from studio.formats.mogimogi.format import FORMAT as MOGIMOGI
from studio.formats.seifukuou.format import FORMAT as SEIFUKUOU

FORMATS: dict[str, Format] = {"seifukuou": SEIFUKUOU, "mogimogi": MOGIMOGI}


def stagecraft(plan: Plan) -> Stagecraft:
    return Stagecraft(FORMATS[plan.setup.game], plan)
