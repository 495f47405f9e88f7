"""Requests for getting ready: choosing and saving a show, preflight and the sheets to print."""

import asyncio
from pathlib import Path

from engine.text import Text
from studio.config.plan import Plan
from studio.console.handlers.table import on
from studio.console.parts import WithShow, WithShowFile
from studio.preparation.library import RESUMED, altered, choice, library, named, save_part
from studio.preparation.order_sheet import order_sheet
from studio.preparation.recent import remember
from studio.preparation.rule_sheet import rule_sheet
from studio.preparation.saving import place_for, save_show, with_kept_files
from studio.preparation.show_file import ShowFile
from studio.protocol import requests
from studio.protocol.answers import NameTaken, OrderSheet, RuleSheet, Saved, ShowChoice


def sheet(production: WithShow, request: requests.AskRuleSheet) -> RuleSheet:
    show = production.show
    return RuleSheet(html=rule_sheet(show.plan.title, show.story.state, show.craft, request.language))


def describe(production: WithShow, request: requests.AskShow) -> ShowChoice:
    show_file = named(request.show, _running(production))
    return choice(show_file.plan, show_file.path)


def open_show(production: WithShowFile, request: requests.OpenShow) -> None:
    production.succession.open(_chosen(production, request), on_disk=request.show != RESUMED)


def save(production: WithShow, request: requests.SavePart) -> Saved | Text:
    show = named(request.show, production.show.plan).path
    saved = save_part(show, request.setup, request.key, request.name, overwrite=request.replace)
    return saved if isinstance(saved, Text) else Saved(path=str(saved.absolute()))


def _running(production: WithShow) -> Plan:
    """With the order as it has been edited and moved since the show was opened."""
    return production.show.plan.but(order=production.show.programme.progress.order)


def _chosen(production: WithShow, request: requests.OpenShow) -> ShowFile:
    return altered(named(request.show, _running(production)), request.setup, request.guests, request.episode)


def _order_sheet(production: WithShow, request: requests.AskOrderSheet) -> OrderSheet:
    title, progress = production.show.plan.title, production.show.programme.progress
    return OrderSheet(html=order_sheet(title, progress.order, request.language, progress.skipped))


async def _save_show(production: WithShow, request: requests.SaveShow) -> Saved | NameTaken | Text:
    """On a thread, because it may copy pictures and play earlier journals through while the show runs."""
    show_file = await asyncio.to_thread(_chosen, production, request.chosen)
    if isinstance(file := place_for(show_file, request.name), Text):
        return file
    if file.exists() and not request.replace:
        return NameTaken(path=str(file))
    if request.chosen.show == RESUMED:
        found = await asyncio.to_thread(with_kept_files, show_file, production.show.core.journal.path)
        if isinstance(found, Text):
            return found
        show_file = found
    if refusal := await asyncio.to_thread(save_show, show_file, file):
        return refusal
    remember(file, None)
    return Saved(path=str(file))


on(requests.RunPreflight, lambda it, _: it.preflight.measure_disk())
on(requests.AskRuleSheet, sheet)
on(requests.AskLibrary, lambda it, _: library(_running(it), it.show_file.path if it.show_file else None))
on(requests.AskShow, describe)
on(requests.OpenShow, open_show)
on(requests.ResumeShow, lambda it, asked: it.succession.resume(Path(asked.journal)))
on(requests.AskOrderSheet, _order_sheet)
on(requests.SaveShow, _save_show)
on(requests.SavePart, save)
