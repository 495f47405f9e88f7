"""Reads an earlier episode's result from its journal, for the story of a series."""

from pathlib import Path

from engine.contract import PUBLIC
from studio.files.reading import InputError
from studio.formats.registry import stagecraft
from studio.journal.playback import Playback
from studio.journal.reading import read_journal
from studio.staging.results import EarlierEpisode


def earlier_episode(journal: Path, game: str) -> EarlierEpisode:
    recording = read_journal(journal)
    plan, playback = recording.header.plan, Playback(recording)
    if plan.setup.game != game:
        raise InputError(f"{journal}: it is a game of {plan.setup.game}, and this show is of {game}.")
    craft, story = stagecraft(plan), playback.to_the_end()
    result = craft.format.result(story.state_at(playback.present).view(PUBLIC))
    if result is None:
        raise InputError(f"{journal}: no result has aired in it.")
    return EarlierEpisode(title=plan.title, began=recording.began, names=craft.names, result=result)
