"""Windows paths, control characters, and files that are out of all proportion."""

import json

import pytest

from studio.config.records import read_record
from studio.files.controls import json_without_controls
from studio.files.faults import MOST_FAULTS
from studio.preparation.show_file import read_show
from tests.studio.files.samples import FILES, text_of, write
from tests.studio.files.test_japanese_faults import badly_worded, faults_with


def faults_after(folder, name, old, new):
    write(folder)
    text = text_of(name, FILES[name])
    assert old in text
    faults = faults_with(folder, name, text.replace(old, new, 1).encode())
    assert badly_worded(faults, folder) == []
    return faults


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        *(("venue.toml", "journals", path) for path in (r"records\take2", r"records\Users", "records\\")),
        ("venue.toml", "journals", r"D:\backup"),
        ("show.toml", "map.toml", r"maps\river.toml"),
        ("show.toml", "cues.toml", r"cues\night.toml"),
        ("show.toml", "venue.toml", r"studios\a.toml"),
    ],
)
def test_a_windows_path_in_double_quotes_is_told_with_its_cure(name, old, new, tmp_path):
    (fault,) = faults_after(tmp_path, name, old, new)
    assert ("backslash" in fault.en, "single quotes" in fault.en) == (True, True)


def test_a_windows_path_in_single_quotes_is_read(tmp_path):
    assert faults_after(tmp_path, "venue.toml", '"journals"', r"'records\take2'") == ()
    assert read_show(tmp_path / "show.toml").plan.venue.journal.folder == str(tmp_path / "records" / "take2")


@pytest.mark.parametrize(
    ("old", "key"), [("Pilot", "title"), ("Guest", "guests.spalcia.en"), ("Extra", "cast.performers[1]")]
)
def test_a_control_character_in_a_show_file_is_refused(old, key, tmp_path):
    (fault,) = faults_after(tmp_path, "show.toml", old, r"a\u001b[2J")
    assert f"{key}: it holds the control character U+001B" in fault.en


def test_a_command_loses_its_control_characters_and_nothing_else(tmp_path):
    assert faults_after(tmp_path, "game.jsonl", "Miscounted", r"Mis\u0000co\u001Bunted") == ()
    assert read_record(tmp_path / "game.jsonl").commands[-1][1].reason == "Miscounted"
    kept = "C:\\bin\\u0000\t照明\n"
    assert json.loads(json_without_controls(json.dumps(f"\b{kept}\\\0\x9b"))) == f"{kept}\\"


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("show.toml", "format", "a." * 30_000 + "a", "nested more than 32"),
        ("show.toml", "[guests", "[" + '"a" . ' * 30_000 + "guests", "nested more than 32"),
        ("show.toml", '"cues.toml"', '"cues.toml",' * 5000 + '"cues.toml"', "at most 50 items"),
        ("show.toml", "format = 1", "format = 0x" + "f" * 900_000, "too many digits"),
        ("show.toml", '"applause"', ",".join(f'"c{n}"' for n in range(3000)), "no such free cue"),
        (
            "cues.toml",
            "[tables",
            "".join(f"[[cues.c{n}]]\naddress='/a'\n" for n in range(3000)) + "[tables",
            "cues.c0",
        ),
        ("map.toml", '"B13"', "0," * 20_000 + "0", "more than 10,000 items"),
        ("game.jsonl", '"Miscounted"', "[" + "0," * 600_000 + "0]", "line 3: larger than the limit"),
    ],
    ids=lambda value: "",
)
def test_input_out_of_all_proportion_gets_a_short_refusal(name, old, new, words, tmp_path):
    faults = faults_after(tmp_path, name, old, new)
    assert any(words in fault.en for fault in faults)
    assert len(faults) <= MOST_FAULTS + 1
