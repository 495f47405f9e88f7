"""`studio init`, `check` and `rules`, and show files as people save them."""

import pytest

from studio.formats.registry import FORMATS
from studio.preparation.show_file import BUNDLED, locate, read_show


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize("game", FORMATS)
def test_init_writes_the_bundled_show_with_all_that_it_refers_to(game, run, tmp_path):
    assert run("init", tmp_path, "--game", game).status == 0
    assert "no faults" in run("check", tmp_path / "show.toml").out
    assert read_show(tmp_path / "show.toml").plan == read_show(locate(game)).plan


def test_init_overwrites_nothing(run, show):
    edit(show, "Seifukuou", "My episode")
    assert run("init", show.parent).status == 2
    assert read_show(show).plan.title == "My episode"


@pytest.mark.parametrize("path", sorted((BUNDLED / "maps").iterdir()), ids=lambda path: path.stem)
@pytest.mark.parametrize("edition", ["episode-1", "episode-3", "episode-7", "episode-22"])
def test_every_bundled_map_suits_every_edition(path, edition, run, show):
    edit(show, '"maps/river.toml"', f'"maps/{path.name}"')
    edit(show, '"episode-7"', f'"{edition}"')
    assert run("check", show).status == 0


def test_files_saved_on_windows_give_the_same_show(show):
    clean = read_show(show).plan
    edit(show, '"maps/river.toml"', r"'maps\river.toml'")
    edit(show, '"episode-7"', '"Episode 7"')
    for path in show.parent.rglob("*.toml"):
        text = "\n\n" + path.read_text(encoding="utf-8")
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert read_show(show).plan == clean


def test_check_lists_every_fault_of_every_file_at_once(run, show):
    edit(show, "accept_dice", "acept_dice")
    edit(show, '"gaias/king"', '"gaias/kign"')
    edit(show.parent / "maps" / "river.toml", "cost = 1", "cost = 0")
    edit(show.parent / "venue.toml", "port = 7700", "prot = 7700")
    outcome = run("check", show)
    assert outcome.status == 2
    for fault in (
        'show.toml, acept_dice: unknown key. Did you mean "accept_dice"?',
        'kign: this game has no such costume. Did you mean "gaias/king"?',
        "river.toml, terrain.=.cost: should be greater than or equal to 1.",
        'venue.toml, osc.lighting.prot: unknown key. Did you mean "port"?',
    ):
        assert fault in outcome.err


@pytest.mark.parametrize("command", ["check", "rehearse", "run"])
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('title = "Seifukuou"', "title = Seifukuou", "line 3"),
        ('"Seifukuou"', f'"{"x" * 101}"', "title: String should have at most 100 characters"),
        ("format = 1", "format = 2", "format: 2 is newer than this release"),
        ('"seifukuou"', "3", "game: should be text"),
        ('"venue.toml"', '"elsewhere.toml"', "elsewhere.toml: cannot be read"),
        ("spalcia = {", "spalica = {", 'guests.spalica: no such seat. Did you mean "spalcia"?'),
        ("[setup.options]", "[setup.options]\nturn_limt = 3", 'Did you mean "turn_limit"?'),
        ("[setup.options]", "[setup.options]\nx = " + "[" * 5000, "nested more than 32 deep"),
        ("# One", "#" * 1024 * 1024, "larger than the limit of 1 MB"),
    ],
    ids=range(9),
)
def test_a_malformed_show_file_is_named_with_its_line_or_key(command, old, new, message, run, show):
    edit(show, old, new)
    outcome = run(command, show)
    assert outcome.status == 2
    assert outcome.err.startswith(str(show.parent))
    assert message in outcome.err


def test_a_map_in_shift_jis_is_called_so(run, show):
    (river := show.parent / "maps" / "river.toml").write_text("\n# 川", encoding="shift_jis")
    assert f"{river}, line 2: the text is not UTF-8" in run("check", show).err


@pytest.mark.parametrize(
    ("typed", "name"),
    [('title =\u3000"x"', "ideographic space"), ("title = “x”", "left double quotation mark")],
)
def test_a_character_that_only_looks_right_is_named(typed, name, run, show):
    edit(show, 'title = "Seifukuou"', typed)
    assert name in run("check", show).err


def test_an_empty_map_is_not_taken_for_a_plain(run, show):
    (show.parent / "maps" / "river.toml").write_bytes(b"")
    assert "river.toml: it is empty" in run("check", show).err


def test_a_misspelt_bundled_show_gets_a_suggestion(run):
    assert 'Did you mean "mogimogi"?' in run("check", "mogimog").err


def test_the_rule_sheet_follows_the_settings(run, show):
    before = run("rules", show).out
    edit(show, "[setup.options]", "[setup.options]\nbudget = 730")
    assert "730" not in before
    assert "730" in run("rules", show).out
