"""`studio referee`, on records as people write them and as they should not."""

import json

import pytest

from tests.games import read_lines
from tests.rigs import RECORDS, environment, record, studio

HEADER = '{"game": "seifukuou", "edition": "episode-3"}'
DEPLOY = '{"do": "deploy", "side": "spalcia", "units": [{"kind": "light_infantry", "at": "C3"}]}'
PLAIN_ROWS = ["..........."] * 13
SAMPLE = RECORDS / "seifukuou-02.jsonl"


def written(folder, *lines):
    path = folder / "game.jsonl"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def with_map(**keys):
    return json.dumps({"game": "seifukuou", "map": {"rows": PLAIN_ROWS, "terrain": {}, **keys}})


@pytest.mark.parametrize("name", ["seifukuou-02.gaias", "seifukuou-02.public", "mogimogi-01.red"])
def test_it_prints_the_right_answers_and_tells_only_the_author_why(name, run):
    game, viewer = name.split(".")
    outcome = run("referee", RECORDS / f"{game}.jsonl", "--as", viewer)
    rulings, answers = (
        map(json.loads, outcome.out.splitlines()),
        read_lines(RECORDS / "answers" / f"{name}.jsonl"),
    )
    assert outcome.status == 0
    for command, ruling, answer in zip(record(game)[1], rulings, answers, strict=True):
        own_refusal = not ruling["ok"] and viewer in (command.get("side"), command.get("seat"))
        assert bool(ruling.pop("error", None)) == own_refusal
        assert ruling == answer


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\n \n" + text.replace("\n", "\n\n\t\n"),
        str.rstrip,
    ],
    ids=["byte-order mark", "CRLF", "blank lines", "no last newline"],
)
def test_a_record_reads_the_same_however_it_was_saved(saved, run, tmp_path):
    (copy := tmp_path / "記録.jsonl").write_bytes(saved(SAMPLE.read_text(encoding="utf-8")).encode())
    assert run("referee", copy) == run("referee", SAMPLE)


@pytest.mark.parametrize(("kind", "square"), [("Light Infantry", "c3"), ("ｌｉｇｈｔ-infantry", "Ｃ３")])
def test_squares_and_kinds_are_read_as_people_type_them(kind, square, run, tmp_path):
    clean = run("referee", written(tmp_path, HEADER, DEPLOY))
    typed = DEPLOY.replace("light_infantry", kind).replace("C3", square)
    assert json.loads(clean.out)["ok"]
    assert run("referee", written(tmp_path, HEADER, typed)) == clean


def test_a_locale_that_is_not_utf8_changes_nothing(tmp_path):
    (folder := tmp_path / "記録").mkdir()
    header = {"game": "mogimogi", "players": [{"seat": "赤", "animal": None}, {"seat": "青", "animal": None}]}
    play = {"do": "play", "seat": "赤", "card": "monkey", "tree": 3, "face": "up"}
    path = written(folder, *(json.dumps(line, ensure_ascii=False) for line in (header, play)))
    done = studio("referee", path, env=environment(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0"))
    assert (done.returncode, done.stderr) == (0, "")
    assert list(json.loads(done.stdout)["bananas"]) == ["赤", "青"]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "line 1: the record is empty"),
        (["{"], "line 1: not JSON"),
        (["[]"], "line 1: expected a JSON object"),
        (['{"game": "seifukou"}'], 'Did you mean "seifukuou"?'),
        (['{"game": ["seifukuou"]}'], "line 1, game:"),
        (['{"game": "seifukuou", "editon": "episode-3"}'], 'editon: unknown key. Did you mean "edition"?'),
        (['{"game": "mogimogi", "players": []}'], "line 1, players:"),
        ([with_map(rows=PLAIN_ROWS[1:])], "line 1, map"),
        ([with_map(terrain={"x": {"cost": 0}})], "map.terrain.x.cost"),
        ([with_map(entry={"spalcia": ["A1", "A1"]})], "line 1"),
        ([with_map(entry={"spalcia": ["A7"]})], "line 1"),
        ([with_map(rows=[*PLAIN_ROWS[1:], ".....x....."], terrain={"x": {"passable": False}})], "castle"),
        ([HEADER, "", '{"do": "down"}'], 'Did you mean "dawn"?'),
        ([HEADER, "", '{"do": "dice", "red": "3", "blue": 1}'], "line 3, red: should be a whole number"),
        ([HEADER, '{"do": "dice", "red": 1, "red": 2, "blue": 1}'], "line 2: the key 'red' is given twice"),
        ([HEADER, '{"do": "move", "side": "gaias"}'], "line 2, path: this key is needed"),
        ([HEADER, '{"do": "dawn", "x": ' + "[" * 40 + "]" * 40 + "}"], "line 2: nested more than 32 deep"),
        ([HEADER, '{"do": "move", "side": "gaias", "path": []}'], "line 2, path: should not be empty"),
        ([HEADER, "[" * 100_000], "line 2: nested more than 32 deep"),
        ([HEADER, " " * 17 * 1024 * 1024], "larger than the limit of 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_record_is_named_with_its_line(lines, message, run, tmp_path):
    outcome = run("referee", path := written(tmp_path, *lines))
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.startswith(str(path))
    assert message in outcome.err


def test_a_list_with_a_faulty_item_is_not_called_empty_too(run, tmp_path):
    outcome = run("referee", written(tmp_path, HEADER, '{"do": "move", "side": "gaias", "path": ["L1"]}'))
    assert ["is not a square" in line for line in outcome.err.splitlines()] == [True]


@pytest.mark.parametrize("encoding", ["shift_jis", "utf-16"])
def test_text_that_is_not_utf8_is_called_so(encoding, run, tmp_path):
    (path := tmp_path / "game.jsonl").write_text('{"game": "征服王"}', encoding=encoding)
    outcome = run("referee", path)
    assert outcome.status == 2
    assert "line 1: the text is not UTF-8" in outcome.err


def test_a_missing_record_and_an_unknown_viewer_are_bad_usage(run, tmp_path):
    missing, stranger = run("referee", tmp_path / "none"), run("referee", SAMPLE, "--as", "gaia")
    assert (missing.status, stranger.status) == (2, 2)
    assert "none: cannot be read" in missing.err
    assert 'Did you mean "gaias"?' in stranger.err
