"""A guest's finger on a podium page, and a viewer's eye on the overhead picture."""

from playwright.async_api import expect

from tests.studio.web.browser import TABLET

SMALL = (640, 360)  # The overhead picture scales, and so costs less to paint.
MARKUP = "<b>x</b>"
TABLE = "(nodes, keys) => nodes.map((node) => keys.map((key) => node.dataset[key] ?? null))"


class Screen:
    def __init__(self, page):
        self.page, self.find = page, page.locator

    async def table(self, selector, key, *values):
        """What the elements' data attributes say, as {key: value} or {key: (values)}."""
        rows = await self.find(selector).evaluate_all(TABLE, [key, *values])
        return {name: tuple(rest) if rest[1:] else rest[0] for name, *rest in rows}

    async def says(self, selector, words):
        await expect(self.find(selector)).to_contain_text(words)

    async def check_console(self):
        said = await self.page.console_messages()
        assert [message.text for message in said if message.type in ("error", "warning")] == []


class Podium(Screen):
    @classmethod
    async def open(cls, visit, production, seat, query=""):
        return cls(await visit(production.pages.url(f"podium/{seat}") + query, TABLET))

    async def tap(self, *names):
        for name in names:
            await self._touch(self.find(f'[data-tap="{name}"]').last)

    async def confirm(self, preview):
        await self.says(".confirm:enabled", preview)
        await self._touch(self.find(".confirm"))

    async def _touch(self, target):
        await target.tap(force=True)  # Nothing on the page moves, so there is no settling to wait for.
        await self.find("main[aria-busy=false]").wait_for()


class Overhead(Screen):
    @classmethod
    async def open(cls, visit, production, role="overhead", query="", size=SMALL):
        overhead = cls(await visit(production.pages.url(role) + query, size))
        # Frames cost time, and the picture's attributes are true without them.
        devtools = await overhead.page.context.new_cdp_session(overhead.page)
        await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        overhead.presenter = production.show.presenter
        await overhead.caught_up()
        return overhead

    async def caught_up(self):
        """The result is the last event to have aired."""
        return await self.find(f'#stage[data-beat="{self.presenter.beats_aired}"]').get_attribute(
            "data-event"
        )

    async def text(self, selector):
        return "".join(await self.find(selector).all_text_contents())


def air_a_beat(show):
    """As the crew, the passing of time and the operator would. False if nothing is left to air."""
    before = show.presenter.beats_aired
    while show.presenter.beats_aired == before and show.presenter.unaired(1):
        if show.crew.open:
            show.settled(show.crew.confirm_all("test"))
        elif show.presenter.dwelling:
            show.clock.advance(0.25)
        else:
            assert show.go.press("test") is None
    return show.presenter.beats_aired != before


def air_everything(show):
    while air_a_beat(show):
        pass
    show.settled(show.crew.confirm_all("test"))
