"""A game that gives the cards nothing still has an episode's worth of plain ones."""

from studio.config.order import Graphic
from tests.clock import until
from tests.rigs import rehearsal
from tests.studio.air.episode import order_of
from tests.third_game.test_show import SHOW


async def test_every_graphic_has_plain_cards(tmp_path):
    graphics = [{"id": each.value, "graphic": each} for each in Graphic if each is not Graphic.BOARD]
    order = order_of([{"id": "game", "game": True}, *graphics])
    async with rehearsal(SHOW, tmp_path, plan={"order": order}, bots=True) as production:
        show = production.show
        await until(lambda: show.programme.progress.ended)
        said = {
            each.id: " ".join(card.words.en for card in show.programme.cards.of(each)) for each in order[1:]
        }
        assert all(said.values())
        assert show.plan.title in said["titles"]
        assert all(
            name.en in said["guests"] and name.en in said["credits"] for name in show.craft.names.values()
        )
        assert show.presenter.line.en in show.programme.cards.recap().words.en
