import segno
from PySide6.QtGui import QGuiApplication, QPdfWriter
from PySide6.QtWidgets import QTextEdit

from studio.journal.reading import read_journal
from studio.web.pages import REVOKED_CODE
from tests.clock import until
from tests.games import seifukuou
from tests.rigs import show_file
from tests.studio.web.wire import network
from tests.ui.hands import operating
from ui.panels.ready import rules
from ui.panels.ready.links import QrCode

UNWIRED = {"venue": show_file("mogimogi").plan.venue.but(podiums=(), dice_rig=None)}
CARD = {"do": "play", "seat": "red", "card": "growth", "tree": 3, "face": "up"}


def drawn_modules(code, count):
    picture, side = code.grab().toImage(), min(code.width(), code.height()) // count
    middles = [place * side + side // 2 for place in range(count)]
    return [[int(picture.pixelColor(x, y).black() > 128) for x in middles] for y in middles]


async def test_a_real_show_opens_on_preflight_and_an_override_is_journalled(tmp_path):
    async with operating("mogimogi", tmp_path, real_show=True, plan=UNWIRED) as operator:
        production = operator.production
        assert not production.cues.armed
        for words in ("DISARMED", "Page: Floor manager", "Page: Podium: White", "To do: Have its QR code"):
            assert words in operator.reading()
        await operator.press("Alt+A Return")
        assert not production.cues.armed
        await operator.type("The tablets are on their way")
        assert production.cues.armed
        await operator.press("Alt+D Return")
        assert not production.cues.armed
    notes = [entry.body for entry in read_journal(production.journal.path).entries]
    (override,) = (note.detail for note in notes if getattr(note, "topic", "") == "override")
    assert override["reason"] == "The tablets are on their way"
    assert any("Floor manager" in blocker for blocker in override["blockers"])


async def test_the_rule_sheet_follows_the_settings_and_is_saved_and_printed(tmp_path, monkeypatch):
    async with operating("seifukuou", tmp_path, header=seifukuou("episode-3", turn_limit=12)) as operator:
        await operator.press("Ctrl+P")
        paper = operator.window.centre.page.findChild(QTextEdit)
        assert "Changed from that edition: Turn limit (12). [House rule]" in paper.toPlainText()
        assert "ambush" not in paper.toPlainText()
        await operator.press("L Alt+S")
        assert "ターン制限（12）。 [ハウスルール]" in paper.toPlainText()
        (saved,) = tmp_path.glob("*-rules-ja.pdf")
        assert b"IPAexGothic" in saved.read_bytes()

        saved.unlink()
        saved.mkdir()
        await operator.press("Alt+S")
        assert "cannot be written" in operator.desk.refusal.en

        monkeypatch.setattr(rules, "default_printer", lambda: None)
        await operator.press("Alt+P")
        assert "no default printer" in operator.desk.refusal.en
        tray = tmp_path / "tray.pdf"
        monkeypatch.setattr(rules, "default_printer", lambda: ("Gallery", QPdfWriter(str(tray))))
        await operator.press("Alt+P Return")
        assert b"IPAexGothic" in tray.read_bytes()


async def test_a_pages_code_shows_when_asked_and_revoking_cuts_its_holder_off(tmp_path):
    async with operating("mogimogi", tmp_path) as operator, network(operator.production) as phones:
        pages = operator.production.pages
        old, phone = pages.url("host"), await phones.open("host")
        await operator.press("F10" + " Down" * list(pages.by_role).index("host"))
        code = operator.window.findChild(QrCode)
        assert "Host: open on 1" in operator.reading()
        assert old not in operator.reading() + code.address
        await operator.press("Return Alt+C")
        assert QGuiApplication.clipboard().text() == old
        assert "this computer only" in operator.reading()

        await operator.press("Alt+R Return")
        assert await phone.close_code() == REVOKED_CODE
        assert await phones.status(old) == 403
        assert pages.url("host") in operator.reading()
        wanted = [list(row) for row in segno.make_qr(pages.url("host")).matrix_iter()]
        assert drawn_modules(code, len(wanted)) == wanted
        await operator.press("Down Up")
        assert not code.address


async def test_a_performer_is_swapped_in_mid_show_while_hold_goes_on_working(tmp_path):
    async with operating("mogimogi", tmp_path) as operator:
        casting = operator.production.show.casting
        await operator.given(CARD)
        await operator.press("Ctrl+K Down")
        role = casting.lines()[1]
        await operator.press("Return H")
        assert f"Extra 06 takes over {role.call_sign}?" in operator.notice
        assert operator.desk.state.go.held
        await operator.press("Return")
        assert casting.performer_of(role.role) == "Extra 06"
        await until(lambda: f"{role.performer}: free" in operator.reading())
        await operator.press("Esc")
        assert operator.stage.isVisible()


async def test_a_rewinds_preview_is_never_hidden_behind_a_page(tmp_path):
    async with operating("mogimogi", tmp_path) as operator:
        await operator.given(CARD)
        await operator.press("F10 Ctrl+Z")
        assert operator.stage.isVisible()
