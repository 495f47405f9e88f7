"""Links that serve a whole series."""

import pytest

from studio.preparation.recent import user_folder
from tests.rigs import rehearsal, resumed, show_file


@pytest.fixture
def episode(tmp_path):
    venue = show_file("seifukuou").plan.venue
    lasting = venue.but(web=venue.web.but(lasting_links=True, port=8080))
    return lambda: rehearsal("seifukuou-episode", tmp_path, plan={"venue": lasting}, web_port=0)


def tokens(production):
    return {role: production.pages.tokens.of(role) for role in production.pages.by_role}


async def test_only_links_with_no_secrets_last_and_so_do_their_revocations(episode):
    async with episode() as first:
        before = tokens(first)
        first.pages.revoke("host", "test")
        after = tokens(first)
    async with episode() as second:
        kept = {role for role, token in tokens(second).items() if token == after[role]}
    assert {role.split("/")[0] for role in kept} == {"floor", "host", "performer", "wardrobe"}
    assert [role for role in before if before[role] != after[role]] == ["host"]


async def test_links_last_only_if_the_venue_says_so(tmp_path):
    async with rehearsal("seifukuou", tmp_path) as first, rehearsal("seifukuou", tmp_path) as second:
        assert not set(tokens(first).values()) & set(tokens(second).values())


async def test_a_resumed_show_keeps_its_links_on_any_computer_and_heeds_later_revocations(episode):
    async with episode() as first:
        before = tokens(first)
    async with episode() as second:
        second.pages.revoke("floor", "test")
    async with resumed(first.journal.path, web_port=0) as again:
        expected = before | {"floor": tokens(second)["floor"]}
        assert tokens(again) == expected
    (user_folder() / "links.json").unlink()
    async with resumed(first.journal.path, web_port=0) as elsewhere:
        assert tokens(elsewhere) == expected


async def test_a_damaged_file_of_links_is_an_alarm_and_is_left_alone(episode):
    user_folder().mkdir(parents=True)
    (user_folder() / "links.json").write_text("{")
    async with episode() as production:
        assert "links.json cannot be read or written" in production.alarms()[0].en
        assert len(set(tokens(production).values())) == len(production.pages.by_role)
    assert (user_folder() / "links.json").read_text() == "{"
