"""When the command line adds Japanese to a fault."""

import locale

import pytest

ENGLISH, JAPANESE = "pace: should be less than or equal to 10.", "pace：10以下にしてください。"


@pytest.fixture
def in_locale(monkeypatch):
    return lambda name: monkeypatch.setattr(locale, "getlocale", lambda: (name, "UTF-8"))


def rewrite(show, lines):
    show.write_text(f'title = "x"\ngame = "seifukuou"\nvenue = "venue.toml"\n{lines}', encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "language", "place", "japanese"),
    [
        ("check", "en", "en_GB", False),
        ("check", "en", None, False),
        ("check", "en", "ja_JP", True),
        ("check", "en", "Japanese_Japan", True),
        ("check", "ＪＡ", "en_GB", True),
        ("check --language JA", "en", "en_GB", True),
        ("check --language en", "ja", "ja_JP", False),
        ("rules --language ja", "en", "en_GB", True),
        ("order", "ja", "en_GB", True),
        ("rehearse", "ja", "en_GB", True),
        ("run", "ja", "en_GB", True),
    ],
)
def test_the_japanese_goes_under_the_english(command, language, place, japanese, run, show, in_locale):
    in_locale(place)
    rewrite(show, f'language = "{language}"\npace = 11')
    outcome = run(*command.split(), show)
    assert outcome.status == 2
    assert outcome.err.splitlines() == [f"{show}, {ENGLISH}", *[f"{show}、{JAPANESE}"] * japanese]


def test_a_japanese_show_that_is_not_toml_is_still_answered_in_japanese(run, show):
    rewrite(show, 'language = "ja" # Or "en".\npace =')
    assert "TOMLとして読めません" in run("check", show).err


def test_a_sound_show_is_called_so_in_japanese_only_on_request(run, show):
    rewrite(show, 'language = "ja"')
    assert run("check", show).out == f"{show}: no faults. x, 2 seats.\n"
    assert "問題はありません" in run("check", show, "--language", "ja").out


def test_the_referee_adds_japanese_only_on_request(run, tmp_path, in_locale):
    in_locale("ja_JP")
    assert "読み込めません" not in run("referee", tmp_path / "lost").err
    assert "読み込めません" in run("referee", tmp_path / "lost", "--language", "ja").err
