"""The operator's rulings, drafted on the picture and entered under one reason."""

import json

from engine.seifukuou.squares import Square
from studio.config.records import read_record
from studio.console.handlers import answer
from studio.exports.game_record import game_record
from studio.journal.reading import read_journal
from studio.protocol.requests import EnterRulings
from tests.rigs import rehearsal
from tests.ui.hands import RIGHT
from tests.ui.studio_floor import pieces
from tests.ui.test_going_back import ATTACK, DUEL, OWL_AND_SLOTH, after, clashes, drawn

EVERYTHING = {"game": "seifukuou", "edition": "episode-22", "options": {"bounty": True}}


def exported_and_replayed(operator, folder):
    """The record's lines, and the game that the rules make of them."""
    path, rules = folder / "game.jsonl", operator.production.show.story.rules
    path.write_bytes(game_record(read_journal(operator.production.journal.path), sealed=True))
    record = read_record(path)
    state = rules.start(record.setup)
    for _, command in record.commands:
        state = rules.fold(state, rules.decide(state, command))
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()[1:]], state


async def test_a_mid_game_position_is_entered_from_nothing_and_survives_export(tmp_path):
    async with after(tmp_path, header=EVERYTHING) as operator:
        await operator.press("Ctrl+U Y Y Y Shift+Y W I I 3")
        await operator.squares("C7")
        await operator.squares("A7", RIGHT)
        await operator.squares("F1 E2")
        await operator.click("side", "kind-heavy_infantry")
        await operator.squares("H8 J9")
        await operator.press("Del A")
        await operator.squares("G11")
        await operator.press("R 1 1")
        assert (operator.game.public.phase, clashes(operator)) == ("deploy", [])
        await operator.press("E")
        await operator.type("resumed from a photograph")

        field, secrets = operator.game.public, operator.game.secrets["gaias"]
        assert (field.turn, field.active, field.first, field.gold["spalcia"]) == (3, "gaias", "spalcia", 20)
        assert pieces(field.units.values()) == {
            "E2": "spalcia/king N",
            "C7": "spalcia/light_cavalry W",
            "H8": "gaias/heavy_infantry S",
            "F13": "gaias/king S",
        }
        assert (secrets.ambusher.at, secrets.reserve) == (Square.parse("G11"), ("light_infantry",) * 2)
        assert drawn(operator) == {"E2", "C7", "H8"}
        assert "G11" not in operator.reading()
        lines, replayed = exported_and_replayed(operator, tmp_path)
        assert replayed == operator.game
        assert [line["reason"] for line in lines] == ["resumed from a photograph"] * 6


async def test_a_draft_says_what_the_rules_refuse_and_follows_a_game_that_moves_on(tmp_path):
    async with after(tmp_path, *DUEL) as operator:
        await operator.click("rule")
        await operator.squares("F1")
        await operator.click("remove")
        assert "one king" in operator.notice
        await operator.squares("F5 A5 F8")
        await operator.press("Del Backspace")
        assert drawn(operator) == {"A5", "F8"}
        await operator.press("Del")
        await operator.given(ATTACK[0])
        assert "Rulings left out: 1. No unit stands on F5." in operator.reading()
        await operator.click("enter-rulings")
        await operator.type("never bought")
        assert drawn(operator) == {"F7"}
        assert "leaves the field. Reason: never bought" in operator.reading()


async def test_bananas_the_round_and_used_cards_are_ruled(tmp_path):
    async with after(tmp_path, header=OWL_AND_SLOTH) as operator:
        jungle = operator.stage.jungle
        await operator.press("Ctrl+U W")
        assert "cannot have used" in operator.notice
        await operator.press("Y Y Q Q Right Right Right Left")
        await operator.click_at(jungle, jungle.seat_place(1))
        await operator.click("bananas-more", "used-monkey", "used-growth", "used-growth", "used-orangutan")
        assert (jungle.view.public.round, operator.game.public.round, clashes(operator)) == (3, 1, [])
        await operator.press("Return")
        await operator.type("数え間違い")
        public = operator.game.public
        assert (public.round, public.bananas) == (3, {"red": 2, "blue": 1})
        assert public.spent == {"red": ("drumming", "drumming"), "blue": ("monkey", "orangutan")}
        lines, replayed = exported_and_replayed(operator, tmp_path)
        assert (replayed, {line["reason"] for line in lines}) == (operator.game, {"数え間違い"})


async def test_no_ruling_is_entered_if_one_of_them_is_refused(tmp_path):
    async with rehearsal("seifukuou", tmp_path) as production:
        for bad, why in (
            ({"do": "rule_remove", "at": "A1"}, "No unit stands on A1"),
            ({"do": "rule_remove", "at": "Z9"}, "Z9"),
            ({"do": "dice", "red": 1, "blue": 2}, "not a ruling"),
        ):
            reply = await answer(production, EnterRulings(rulings=(DUEL[0], bad), reason="test"))
            assert why in reply.error.en
        assert production.show.story.decisions == []
