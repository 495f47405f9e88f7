"""Reads an earlier episode's result from its journal, for the story of a series."""

from pathlib import Path

from engine.contract import PUBLIC
from engine.text import Text
from studio.files.faults import fault_in
from studio.files.reading import InputError
from studio.formats.registry import stagecraft
from studio.journal.playback import Playback
from studio.journal.reading import read_journal
from studio.staging.results import EarlierEpisode

_OTHER_GAME = Text(
    "it is a game of {theirs}, and this show is of {ours}.",
    "{theirs}のジャーナルですが、この番組は{ours}です。",
)
_NO_RESULT = Text("no result has aired in it.", "結果がまだ放送されていません。")


def earlier_episode(journal: Path, game: str) -> EarlierEpisode:
    recording = read_journal(journal)
    plan, playback = recording.header.plan, Playback(recording)
    if plan.setup.game != game:
        raise InputError(fault_in(journal, _OTHER_GAME(theirs=plan.setup.game, ours=game)))
    craft, story = stagecraft(plan), playback.to_the_end()
    result = craft.format.result(story.state_at(playback.present).view(PUBLIC))
    if result is None:
        raise InputError(fault_in(journal, _NO_RESULT))
    return EarlierEpisode(title=plan.title, began=recording.began, names=craft.names, result=result)
