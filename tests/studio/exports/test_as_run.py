import codecs
import json
import unicodedata

from engine.text import verbatim
from studio.journal.playback import Playback
from studio.journal.reading import read_journal
from tests.games import Match
from tests.studio.exports.episodes import as_run, exported, jungle
from tests.studio.journal.helpers import command

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "＠山田"]


def test_a_beat_is_listed_for_each_take_and_all_but_the_last_are_superseded(journal):
    battles = [row for row in as_run(journal) if row["Kind"] == "Battle"]
    assert [(row["Take"], row["Superseded"], row["Remark"]) for row in battles] == [
        ("1", "yes", "Rewound for take 3"),
        ("3", "yes", "Picked up in take 4"),
        ("4", "no", ""),
    ]
    assert battles[1]["Decided"] == battles[2]["Decided"] < battles[1]["Aired"] < battles[2]["Aired"]


def test_rulings_and_rewinds_carry_their_reasons(journal):
    lines = [row["Line"] for row in as_run(journal)]
    assert "Ruling: Gaias has 15 G. Reason: Bounty owed" in lines
    assert "Rewind, take 2. Undone from: Red 6, blue 1. Reason: Misread" in lines


def test_only_the_sealed_log_has_what_never_aired(journal):
    last = as_run(journal, "--sealed")[-1]
    assert (last["Aired"], last["Timecode"]) == ("Never aired", "")
    assert last["Line"] not in exported(journal, "as-run")


def test_excel_gets_japanese_intact_and_no_name_becomes_a_formula(tmp_path):
    seats = ["a", "b", "c", "d", "e"]
    names = map(verbatim, [*FORMULAS, '髙橋, "タカ"'])
    path = jungle(tmp_path, *seats, guests=dict(zip(seats, names, strict=True)))
    saved = tmp_path / "放送.csv"
    assert command("export", path, "--format=as-run", "--language=ja", "--output", saved).status == 0
    assert saved.read_bytes().startswith(codecs.BOM_UTF8 + '"タイムコード",'.encode())
    assert saved.read_bytes().endswith(b"\r\n")
    cells = [cell for row in as_run(path, "--language=ja") for cell in row.values()]
    assert not [cell for cell in cells if unicodedata.normalize("NFKC", cell).startswith(tuple("=+-@"))]
    for start in (*(f"'{name}" for name in FORMULAS), '髙橋, "タカ"'):
        assert any(cell.startswith(start) for cell in cells)


def test_the_record_holds_the_commands_that_stand_and_replays_to_the_same_position(journal):
    header, *commands = map(json.loads, exported(journal, "record").splitlines())
    assert [(each["red"], each["reason"]) for each in commands if each["do"] == "dice"] == [(5, "Misread")]
    assert [each["do"] for each in commands[-3:]] == ["rule_gold", "rule_secrets", "move"]
    assert Match(header, commands).state == Playback(read_journal(journal)).to_the_end().state


def test_an_output_that_cannot_be_written_is_named(journal, tmp_path):
    outcome = command("export", journal, "--output", tmp_path / "none" / "log.csv")
    assert (outcome.status, "log.csv: cannot be written" in outcome.errors) == (2, True)
