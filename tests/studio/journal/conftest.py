import shutil

import pytest

from tests.studio.exports.episodes import war


@pytest.fixture(scope="session")
def recorded(tmp_path_factory):
    return war(tmp_path_factory.mktemp("war"))


@pytest.fixture
def journal(recorded, tmp_path):
    """A closed journal of an eventful show, alone in its folder."""
    return shutil.copyfile(recorded, tmp_path / "show.journal")
