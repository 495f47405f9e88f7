"""The rule sheet as a page to print."""

from html import escape

from engine.contract import PUBLIC, AnyState
from engine.text import Language
from studio.contract.format import Stagecraft
from studio.contract.rule_book import Chapter
from studio.staging import terms

HOUSE, KEY = terms.HOUSE_RULE, terms.HOUSE_RULE_MEANS
STYLE = (
    "body{font-family:IPAexGothic,sans-serif;max-width:46em;margin:2em auto}"
    "h2{margin-bottom:0}li{line-height:140%}"
)


def rule_sheet(title: str, state: AnyState, craft: Stagecraft, language: Language) -> str:
    book = craft.format.chapters(state.view(PUBLIC), craft.setting)
    chapters = "".join(set_out(chapter, language) for chapter in book)
    small_print = escape((KEY + craft.format.credit).into(language))
    return printed_page(title, f"{chapters}<p><small>{small_print}</small></p>", language)


def printed_page(title: str, body: str, language: Language) -> str:
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{STYLE}</style></head>\n<body><h1>{escape(title)}</h1>\n{body}</body></html>\n"
    )


def set_out(chapter: Chapter, language: Language) -> str:
    mark = f" <b>[{HOUSE.into(language)}]</b>"
    rules = (rule for rule in chapter.rules.values() if rule)
    items = "".join(
        f"<li>{escape(rule.text.into(language))}{mark if rule.house else ''}</li>\n" for rule in rules
    )
    figure = f"<pre>{escape(chapter.figure)}</pre>\n" if chapter.figure else ""
    return f"<h2>{escape(chapter.heading.into(language))}</h2>\n{figure}<ul>\n{items}</ul>\n"
