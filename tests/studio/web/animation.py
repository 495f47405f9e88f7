"""`python -m tests.studio.web.animation` makes the README's film of the overhead picture.

Stand-ins play each bundled episode on a clock that jumps, and each motion is stepped frame by frame.
"""

import asyncio
import io
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image

from tests.clock import ManualClock, until
from tests.games import play_through
from tests.rigs import enter, rehearsal, show_file
from tests.studio.web.browser import browser

FILM = Path(__file__).parents[3] / "docs" / "images" / "episode.webp"
SIZE = (800, 450)
FRAME_MS, FRAMES, REST_MS = 125, 10, 700
# How many times each card or beat is shown.
WANTED = {
    "seifukuou": Counter(titles=1, story=1, guests=1, rules=1, result=1)
    + Counter(DayBroke=1, Moved=2, BattleJoined=1, red=1, blue=1, BattleDecided=1, Destroyed=1),
    "mogimogi": Counter(titles=1, guests=1, result=1) + Counter(ChipsShown=1, CardsTurned=2, CropShared=1),
}
AT = "ms => document.getAnimations().forEach((each) => { each.pause(); each.currentTime = ms; })"
FINISH = "document.getAnimations().forEach((each) => { try { each.finish(); } catch { each.cancel(); } })"


async def pictures(game, folder, language="en", seed=3):
    """Gives the page, and a word for what is on it, each time that the picture changes."""
    clock, name = ManualClock(), f"{game}-episode"
    commands = list(play_through(show_file(name).plan.setup.model_dump(mode="json"), seed).commands)
    async with (
        rehearsal(name, folder, plan={"language": language}, fast=False, clock=clock) as production,
        browser() as visit,
    ):
        show, last = production.show, None
        page = await visit(production.pages.url("overhead"), SIZE)
        await page.evaluate("document.querySelector('#marks').hidden = true")
        production.company.crew.instant, show.presenter.waits_for_go = True, False
        show.programme.brisk = True
        while not show.over:
            if commands and show.at_rest and show.programme.game_may_air:
                assert enter(production, commands.pop(0)) is None
            else:
                show.settle()
                clock.advance(0.25)
            if (now := (show.programme.card_on_air, show.presenter.beats_aired)) != last:
                last = now
                yield page, what_is_on(show), production


def what_is_on(show):
    presenter, segment = show.presenter, show.programme.progress.on_air
    if not show.programme.game_may_air:
        return segment and segment.id
    if presenter.teased:
        teaser = presenter.teased[-1]
        return teaser.die[0] if teaser.die else type(teaser.event).__name__
    return next((type(moment.event).__name__ for moment in presenter.aired()), None)


async def drawn(page, production):
    """Once the page has been sent the present state."""
    await until(lambda: production.pages.connected("overhead"))
    await asyncio.sleep(0.4)
    await page.evaluate("document.fonts.ready")


async def frame(page):
    return Image.open(io.BytesIO(await page.screenshot())).convert("RGB")


async def film(folder):
    frames, lengths = [], []
    for game, wanted in WANTED.items():
        async for page, what, production in pictures(game, folder):
            in_battle = what not in ("red", "blue") or not wanted["BattleJoined"]
            if what and wanted[what] and in_battle:
                wanted[what] -= 1
                await drawn(page, production)
                for number in range(FRAMES):
                    await page.evaluate(AT, number * FRAME_MS)
                    frames.append(await frame(page))
                await page.evaluate(FINISH)
                frames.append(await frame(page))
                lengths += [*[FRAME_MS] * FRAMES, REST_MS]
    frames[0].save(FILM, save_all=True, append_images=frames[1:], duration=lengths, quality=60, loop=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(film(Path(scratch)))
