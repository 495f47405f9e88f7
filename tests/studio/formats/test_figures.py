"""The host's odds and forecasts against every way of playing on, and the reasons given for a result."""

import random
import re
from collections import defaultdict
from fractions import Fraction
from itertools import product
from statistics import mean

import pytest

from engine.contract import PUBLIC, Dice
from engine.mogimogi import events as harvest
from engine.mogimogi.pieces import FULL_HAND, TREES, Card
from engine.seifukuou import events
from engine.seifukuou.names import call_sign
from studio.formats.registry import stagecraft
from studio.formats.seifukuou.wording.lines import signs
from studio.staging.briefing import percent
from tests.games import Match, mogimogi, read_lines, seifukuou
from tests.rigs import RECORDS, show_file

PLANS = {game: show_file(game).plan for game in ("seifukuou", "mogimogi")}
WHY = {"reason": "test"}


def pinned(name, commands=None):
    header, *lines = read_lines(RECORDS / "faults" / f"{name}.jsonl")
    return Match(header, lines[:commands])


def craft_of(match):
    return stagecraft(PLANS[match.setup.game].but(setup=match.setup, guests={}))


def odds(match):
    craft = craft_of(match)
    return craft.format.briefing(match.state.view(PUBLIC), craft.setting).odds


def last_line(match):
    craft = craft_of(match)
    return craft.format.tell(match.events[-1], craft.setting).en


def ruled(match, state, **line):
    return match.rules.decide(state, match.command(line))


def test_a_unit_between_two_enemies_fights_in_one_battle_and_its_choice_is_told():
    heavy, light = odds(pinned("odds-count-a-unit-twice"))
    assert (heavy.title.en, heavy.figure.en, light.figure.en) == (
        "In contact: Red light infantry 1 against Blue heavy infantry 1",
        "28%",
        "100%",
    )
    choice = "There is a choice of targets for Red heavy cavalry 1."
    assert heavy.working.en.endswith(
        f"{choice} If Red heavy cavalry 1 and Red light infantry 1 attack together: 100%."
    )
    assert light.working.en.endswith(f"{choice} If Red heavy cavalry 2 attacks alone: 97%.")


def melee(seed):
    rng, lines = random.Random(seed), [{"do": "rule_turn", "turn": 1, "active": "spalcia", **WHY}]
    kinds = ["light_infantry", "heavy_infantry", "light_cavalry", "heavy_cavalry"]
    for place, at in enumerate(rng.sample([f"{column}{row}" for column in "EFG" for row in (6, 7, 8)], 7)):
        unit = {
            "side": ("spalcia", "gaias")[place % 2],
            "kind": rng.choice(kinds),
            "facing": rng.choice("NESW"),
        }
        lines.append({"do": "rule_add", "at": at, **unit, **WHY})
    return Match(seifukuou(), lines)


@pytest.mark.parametrize("seed", range(20))
def test_the_odds_are_those_of_the_battles_that_every_choice_of_targets_brings(seed):
    match = melee(seed)
    field, possible = match.state.public, defaultdict(dict)
    choices = [
        [{"unit": str(unit.at), "target": str(enemy.at)} for enemy in field.enemies_beside(unit)]
        for unit in field.army(field.active)
    ]
    for attacks in product(*filter(None, choices)):
        for battle in ruled(match, match.state, do="end_turn", side="spalcia", attacks=attacks)[0].battles:
            group = frozenset(call_sign(unit).en for unit in battle.attackers)
            possible[call_sign(battle.defender).en][group] = percent(battle.odds)

    def attackers(words):
        return frozenset(re.findall(r"Red \w+ \w+ \d", words))

    cards, told = odds(match), {}
    for card in cards:
        groups = {attackers(who): chance for who, chance in re.findall(r"If (.*?): (\d+%)", card.working.en)}
        if attackers(card.title.en):
            groups[attackers(card.title.en)] = card.figure.en
        else:
            ranked = sorted(groups.values(), key=lambda chance: int(chance[:-1]))
            assert card.figure.en.split("–") == list(dict.fromkeys([ranked[0], ranked[-1]]))
        told[re.search(r"Blue \w+ \w+ \d", card.title.en)[0]] = groups
    assert told == possible
    if not match.offer({"do": "end_turn", "side": "spalcia"}):
        assert [(card.title.en, card.figure.en) for card in cards if "In contact" in card.title.en] == [
            (f"In contact: {signs(each.attackers)} against {call_sign(each.defender)}", percent(each.odds))
            for each in match.rulings[-1][0].battles
        ]


@pytest.mark.parametrize("dice_for", ["battle", "reserve"])
def test_the_odds_of_a_throw_are_those_of_all_36(dice_for):
    match = pinned("one-battle", 4)
    if dice_for == "reserve":
        match = Match(seifukuou("episode-22"), [{"do": "rule_turn", "turn": 10, "active": "gaias", **WHY}])
        match.give({"do": "rule_secrets", "side": "gaias", "reserve": ["light_infantry"], **WHY})
        match.give({"do": "call_reserve", "side": "gaias"})
    throws = [match.rules.decide(match.state, Dice(red=r, blue=b)) for r, b in product(range(1, 7), repeat=2)]
    won = sum(
        each[0].arrives if isinstance(each[0], events.ReserveThrown) else each[1].attackers_won
        for each in throws
    )
    (card,) = odds(match)
    assert (card.figure.en, f"{won} of 36" in card.working.en) == (percent(Fraction(won, 36)), True)


def test_the_forecast_allows_for_animals_that_have_yet_to_choose():
    assert [(each.figure.en, each.working.en) for each in odds(pinned("forecast-ignores-animals", 2))] == [
        ("3", "No card here is face down."),
        ("7 to 8", "7.7 on average, if the elephant's tree were picked at random."),
        ("2 to 5", "3.3 on average, if the raccoon's tree and the elephant's tree were picked at random."),
    ]


def harvests(match, state):
    """Of every way in which the round can go on, each as often as it is likely."""
    prompt = match.rules.prompts(state)[0]
    lines = [{"do": "choose", "tree": tree} for tree in TREES]
    if prompt.kind == "play":
        ways = product(state.hand(prompt.who), TREES)
        lines = [{"do": "play", "card": card, "tree": tree, "face": "up"} for card, tree in ways]
    for line in lines:
        ruling = ruled(match, state, seat=prompt.who, **line)
        crops = [event.crop for event in ruling if isinstance(event, harvest.HarvestEnded)]
        if crops:
            yield crops[0], next(event.table for event in ruling if isinstance(event, harvest.CardsTurned))
        else:
            yield from harvests(match, match.rules.fold(state, ruling))


@pytest.mark.parametrize(
    ("animals", "played", "chosen"),
    [
        (("raccoon", "elephant"), 0, 0),
        (("elephant", "raccoon"), 1, 0),
        (("raccoon", "elephant"), 2, 1),
        (("raccoon", "vulture", "elephant"), 3, 0),
        (("raccoon", "elephant", "sloth"), 3, 2),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_the_forecast_is_that_of_every_way_the_round_could_go(animals, played, chosen, seed):
    rng, header = random.Random(f"{animals}{seed}"), mogimogi(*animals)
    seats = [player["seat"] for player in header["players"]]
    dealt = {seat: rng.sample(FULL_HAND, len(FULL_HAND)) for seat in seats}
    start = {"do": "rule_round", "round": 4, "spent": {seat: dealt[seat][:3] for seat in seats}, **WHY}
    lines = []  # Each with its other forms that the public cannot tell from it.
    for seat in seats[:played]:
        line = {"do": "play", "seat": seat, "tree": rng.choice(TREES), "face": rng.choice(["up", "down"])}
        lines.append([line | {"card": card} for card in dealt[seat][3 : 4 if line["face"] == "up" else 5]])
    for seat in seats[:chosen]:
        trees = [rng.choice(TREES)] if "sloth" in animals else TREES
        lines.append([{"do": "choose", "seat": seat, "tree": tree} for tree in trees])
    worlds = [Match(header, [start, *commands]) for commands in product(*lines)]
    ends = [end for world in worlds for end in harvests(world, world.state)]
    (forecast,) = {odds(world) for world in worlds}
    for tree, card in zip(TREES, forecast, strict=True):
        crops = [crop[tree] for crop, _ in ends]
        robbed = sum(
            any((each.tree, each.card) == (tree, Card.ORANGUTAN) for each in table) for _, table in ends
        )
        assert list(map(int, card.figure.en.split(" to "))) == sorted({min(crops), max(crops)})
        if min(crops) < max(crops):
            assert float(card.working.en.split()[0]) == pytest.approx(mean(crops), abs=0.051)
        assert re.findall(r"\d+%", card.working.en) == [percent(Fraction(robbed, len(ends)))] * bool(robbed)


def test_the_turn_limit_says_what_is_counted_and_not_where_it_lay():
    match = pinned("turn-limit-totals")
    assert last_line(match) == (
        "Time is up, so the cost of the units left decides, counting any ambusher still hidden: "
        "Spalcia 100 G, Gaias 60 G. Spalcia wins!"
    )
    working = craft_of(match).format.grounds(match.events[-1], match.states[-2].view(PUBLIC)).working
    assert working[0].en == (
        "Spalcia: Red light infantry 1 (20 G) + Red king (0 G) + the ambusher still hidden (80 G) = 100 G"
    )


def test_an_edition_with_no_ambusher_speaks_of_none():
    match = Match(
        seifukuou("episode-3", turn_limit=1), [{"do": "rule_turn", "turn": 1, "active": "spalcia", **WHY}]
    )
    for side in ("spalcia", "gaias"):
        match.give({"do": "end_turn", "side": side})
    assert last_line(match) == (
        "Time is up, so the cost of the units left decides: Spalcia 0 G, Gaias 0 G. It is a draw."
    )


def test_a_game_cut_short_has_that_in_its_rule_book_and_its_result_says_why():
    match = pinned("forecast-ignores-animals", 3)
    match.give({"do": "last_turn", **WHY})
    match.give({"do": "choose", "seat": "blue", "tree": 3})
    craft = craft_of(match)
    *_, the_end = craft.format.chapters(match.state.view(PUBLIC), craft.setting)
    assert the_end.rules["last_round"].text.en == "By a ruling, round 1 is the last."
    assert last_line(match) == "With the most bananas, 5, red is the Messiah!"
