"""Throws of the dice, with the simulated rig on its serial link."""

from contextlib import asynccontextmanager

from hardware.devices import Faces, LinkState, ThrowFault
from studio.journal.entries import ThrowVoided
from studio.journal.reading import read_journal
from tests.clock import until
from tests.rigs import enter, rehearsal
from tests.studio.show.bench import PLAIN


@asynccontextmanager
async def at_dawn(folder, **plan):
    async with rehearsal("seifukuou", folder, header=PLAIN, plan=plan) as production:
        for side in ("spalcia", "gaias"):
            enter(production, do="deploy", side=side, units=[])
        assert production.show.go.press("test") is None
        production.devices.sim_rig.load(Faces(5, 2))
        yield production, production.show, production.devices.sim_rig


def label(show):
    return show.go.offer().label.en


def last_throw(show):
    decision = show.story.decisions[-1]
    return decision.throw and (
        decision.throw.number,
        decision.throw.source,
        decision.command.red,
        decision.command.blue,
    )


def voided(production):
    bodies = (entry.body for entry in read_journal(production.journal.path).entries)
    return [(body.number, body.reason.en) for body in bodies if isinstance(body, ThrowVoided)]


async def test_only_go_throws_and_the_throw_is_numbered(tmp_path):
    async with at_dawn(tmp_path) as (_, show, rig):
        assert (label(show), rig.throws) == ("Throw the dice", 0)
        show.go.press("test")
        assert show.go.press("test").en == "The dice are rolling"
        assert await until(lambda: last_throw(show)) == (1, "simulated", 5, 2)
        assert rig.throws == 1


async def test_a_cocked_throw_is_voided_kept_and_not_repeated_unasked(tmp_path):
    async with at_dawn(tmp_path) as (production, show, rig):
        rig.spoil(ThrowFault.COCKED)
        show.go.press("test")
        await until(lambda: label(show) == "Throw the dice again")
        assert [alarm.en for alarm in production.alarms()] == ["Throw 1 is void: a die is cocked."]
        assert (voided(production), rig.throws) == ([(1, "a die is cocked.")], 1)
        show.go.press("test")
        assert await until(lambda: last_throw(show)) == (2, "simulated", 5, 2)
        assert not production.alarms()


async def test_a_show_can_require_the_reading_to_be_accepted(tmp_path):
    async with at_dawn(tmp_path, accept_dice=True) as (_, show, rig):
        show.go.press("test")
        await until(lambda: label(show) == "Accept red 5, blue 2")
        assert not last_throw(show)
        show.go.press("test")
        assert (last_throw(show), rig.throws) == ((1, "simulated", 5, 2), 1)


async def test_the_faces_of_a_rig_that_only_throws_are_typed(tmp_path):
    async with at_dawn(tmp_path) as (production, show, rig):
        rig._reads_faces = False
        show.go.press("test")
        await until(lambda: label(show) == "Type the faces (D)")
        enter(production, do="dice", red=5, blue=2)
        assert (last_throw(show), voided(production)) == ((1, "simulated", 5, 2), [])


async def test_a_reply_lost_with_the_cable_is_asked_for_again(tmp_path):
    async with at_dawn(tmp_path) as (production, show, rig):
        rig.on_change = lambda: rig.cable.unplug()
        rig._roll_seconds = 0.01
        show.go.press("test")
        await until(lambda: rig.faces and production.alarms())
        rig.on_change = lambda: None
        rig.cable.plug()
        assert await until(lambda: last_throw(show)) == (1, "simulated", 5, 2)
        assert rig.throws == 1


async def test_dice_by_hand_overtake_the_rig_and_its_late_reading_is_ignored(tmp_path):
    async with at_dawn(tmp_path) as (production, show, _):
        show.go.press("test")
        assert "1 to 6" in enter(production, do="dice", red=7, blue=3).en
        assert show.dice.open
        enter(production, do="dice", red=3, blue=3)  # A tie, so dice are due again.
        for number in (1, 2, 99):
            production.devices.rig.on_result(number, Faces(5, 2))
        assert last_throw(show) == (2, "hand", 3, 3)
        assert [number for number, _ in voided(production)] == [1]


async def test_with_the_rig_gone_there_are_no_software_dice(tmp_path):
    async with at_dawn(tmp_path) as (production, show, rig):
        rig.cable.unplug()
        await until(lambda: production.devices.rig.status.state is not LinkState.ONLINE)
        assert show.go.press("test").en == "No dice rig: enter the dice by hand (D)"
        assert production.alarms()[0].en.startswith("Dice rig (simulated): Not found. Check its USB cable")
        rig.cable.plug()
        await until(lambda: label(show) == "Throw the dice")
        assert (rig.throws, production.alarms()) == (0, ())
