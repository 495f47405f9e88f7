"""Requests for getting ready: choosing a show, preflight and the rule sheet."""

from pathlib import Path

from engine.text import Text
from studio.console.handlers.table import on
from studio.console.parts import WithShow, WithShowFile
from studio.preparation.library import RESUMED, altered, choice, library, named, save_part
from studio.preparation.rule_sheet import rule_sheet
from studio.protocol import requests
from studio.protocol.answers import RuleSheet, Saved, ShowChoice


def sheet(production: WithShow, request: requests.AskRuleSheet) -> RuleSheet:
    show = production.show
    return RuleSheet(html=rule_sheet(show.plan.title, show.story.state, show.craft, request.language))


def describe(production: WithShow, request: requests.AskShow) -> ShowChoice:
    show_file = named(request.show, production.show.plan)
    return choice(show_file.plan, show_file.path)


def open_show(production: WithShowFile, request: requests.OpenShow) -> None:
    show_file = altered(named(request.show, production.show.plan), request.setup, request.guests)
    production.succession.open(show_file, on_disk=request.show != RESUMED)


def save(production: WithShow, request: requests.SavePart) -> Saved | Text:
    show = named(request.show, production.show.plan).path
    saved = save_part(show, request.setup, request.key, request.name, overwrite=request.replace)
    return saved if isinstance(saved, Text) else Saved(path=str(saved.absolute()))


on(requests.RunPreflight, lambda it, _: it.preflight.measure_disk())
on(requests.AskRuleSheet, sheet)
on(requests.AskLibrary, lambda it, _: library(it.show.plan, it.show_file.path if it.show_file else None))
on(requests.AskShow, describe)
on(requests.OpenShow, open_show)
on(requests.ResumeShow, lambda it, asked: it.succession.resume(Path(asked.journal)))
on(requests.SavePart, save)
