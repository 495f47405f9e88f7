"""Fixed words are read in any case and width, and kept in their one form."""

import pytest

from studio.config.records import read_record
from studio.files.reading import InputError
from studio.preparation.show_file import locate, read_show
from tests.studio.files.samples import FILES, NAME, SHOW, write

FIXED = {
    "seifukuou",
    "ja",
    "en",
    "episode-7",
    "none",
    "floor",
    "time",
    "titles",
    "tcp-slip",
    "off",
    "localhost",
}
FIXED |= {"127.0.0.1", "F1", "B13", "mogimogi", "owl", "play", "monkey", "up", "rule_bananas"}
SIDES = ("spalcia", "gaias")


def wide(word):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in word)


def spaced(word):
    return word.replace("_", " ").replace("-", " ").title()


def retyped(content, spell):
    if isinstance(content, dict):
        return {spell(key) if key in SIDES else key: retyped(value, spell) for key, value in content.items()}
    if isinstance(content, list):
        return [retyped(item, spell) for item in content]
    return spell(content) if content in FIXED else content


@pytest.mark.parametrize("spell", [str.swapcase, wide, spaced])
def test_every_file_means_the_same_however_its_fixed_words_are_typed(spell, tmp_path):
    def read():
        return read_show(tmp_path / "show.toml").plan.model_dump_json(), read_record(tmp_path / "game.jsonl")

    write(tmp_path)
    plain = read()
    write(tmp_path, {name: retyped(content, spell) for name, content in FILES.items() if name != "cues.toml"})
    assert read() == plain
    assert locate(spell("mogimogi-episode")) == locate("mogimogi-episode")


def test_a_seat_that_is_spelt_in_two_ways_is_refused(tmp_path):
    show = write(tmp_path, {"show.toml": SHOW | {"guests": {"Gaias": "One", "GAIAS": NAME}}})
    with pytest.raises(InputError, match=r"guests\.GAIAS"):
        read_show(show)
