import socket

import pytest

from studio.console.handlers import answer
from studio.preparation.recent import recall, user_folder
from studio.protocol import requests
from tests.clock import until
from tests.rigs import enter, rehearsal, show_file
from tests.ui.ready import own_shows, productions

HEADER = show_file("seifukuou").plan.setup.model_dump(mode="json")
UNWIRED = show_file("mogimogi").plan.venue.but(podiums=(), dice_rig=None)


def saving(name, **more):
    return requests.SavePart(show="seifukuou", setup=HEADER, key="map", name=name, **more)


async def test_a_bundled_shows_map_is_saved_among_the_users_own_and_never_over_another(tmp_path):
    async with rehearsal("seifukuou", tmp_path) as production:
        saved = (await answer(production, saving("ford"))).answer
        assert saved.path == str(user_folder() / "maps" / "ford.toml")
        assert "exists already" in (await answer(production, saving("ford"))).error.en
        assert (await answer(production, saving("ford", replace=True))).error is None
        (user_folder() / "maps" / "torn.toml").write_text("rows = [")
        parts = (await answer(production, requests.AskLibrary())).answer.current.parts
        assert {part.name for part in parts} == {"ford", "mountain-pass", "plain", "river"}


async def test_show_mode_refuses_every_set_up_request(tmp_path):
    async with rehearsal("mogimogi", tmp_path) as production:
        await answer(production, requests.SetShowMode(on=True))
        kinds = requests.kinds_of(requests.SetupRequest)
        replies = [await answer(production, kind.model_construct()) for kind in kinds]
        assert {reply.error.en for reply in replies} == {"Set-up is locked away in show mode."}


async def test_a_real_show_does_not_turn_into_a_rehearsal(tmp_path):
    async with rehearsal("mogimogi", tmp_path) as earlier:
        journal = earlier.journal.path
    async with rehearsal("mogimogi", tmp_path, real_show=True, plan={"venue": UNWIRED}) as production:
        reply = await answer(production, requests.ResumeShow(journal=str(journal)))
        assert "rehearsal" in reply.error.en
        assert production.succession.next is None


async def test_if_the_next_show_cannot_start_the_last_one_comes_back(tmp_path):
    shows = own_shows(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken, (shows / "venue.toml").open("a") as venue:
        print(f"[web]\nport = {taken.getsockname()[1]}", file=venue, flush=True)
        async with productions("mogimogi") as started:
            assert enter(started[0], do="play", seat="red", card="growth", tree=3, face="up") is None
            await answer(started[0], requests.OpenShow(show=str(shows / "seifukuou.toml")))
            await until(lambda: len(started) == 2)
            first, again = started
            assert again.console_url == first.console_url
            assert again.show.story.state == first.show.story.state


@pytest.mark.parametrize("content", ["", "[1", '{"shows": 3}'])
def test_a_damaged_list_of_recent_shows_is_an_empty_one(content):
    user_folder().mkdir(parents=True)
    (user_folder() / "recent.json").write_text(content)
    assert recall().journals == ()


async def test_the_console_is_told_of_a_faulty_show_in_both_languages(tmp_path):
    (show := tmp_path / "draft.toml").write_text('titel = "Pilot"', encoding="utf-8")
    async with rehearsal("mogimogi", tmp_path) as production:
        refusal = (await answer(production, requests.OpenShow(show=str(show)))).error
    assert f'{show}, titel: unknown key. Did you mean "title"?' in refusal.en.splitlines()
    assert (
        f"{show}、titel：このキーは使えません。「title」の間違いではありませんか？" in refusal.ja.splitlines()
    )
