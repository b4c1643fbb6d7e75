"""The decks, their corners, and the sounds of the cards."""

import re
from itertools import combinations, product

import pytest
from playwright.async_api import expect

from tests.browser.visitors import arrange

LATIN = [f"{rank}{suit}" for suit in "oceb" for rank in range(1, 11)]
FRENCH = [f"{rank}{suit}" for suit in "hdsc" for rank in range(1, 14)]
SOUNDS = ("card", "capture", "deal", "shuffle", "turn", "fanfare")

FACES = """export { h, render } from "preact";
export { Face } from "./cards/face.js";
export { corners, deckChoice } from "./cards/choice.js";
export { loadLanguage } from "./words.js";"""
SHOW = """async ([cards, pack, deck, numbers]) => {
  const { h, render, Face, corners, deckChoice, loadLanguage } = modules;
  await loadLanguage();
  [deckChoice.value, corners.value] = [deck, numbers];
  const sheet = document.body.appendChild(document.createElement("div"));
  sheet.id = "sheet";
  sheet.style.width = "100px";
  render(cards.map((card) => h(Face, { card, pack })), sheet);
}"""
# Where each stroke lies on its card, whatever its colour.
STROKES = """(faces) => faces.map((face) => [...face.querySelectorAll(".art path")].map((path) => {
  const { a, b, e, f } = path.getCTM();
  return [path.getAttribute("d"), a, b, e, f].join();
}))"""
# Boxes in the card's own units. A browser's boxes leave out half of a stroke's width.
CORNERS = """(faces) => faces.map((face) => [".index", ".corner-sign"].map((part) => {
  const element = face.querySelector(`.corner ${part}`);
  const { x, y, width, height } = element.getBBox();
  const edge = (element.getAttribute("stroke-width") ?? 0) / 2;
  const [from, to] = [[x - edge, y - edge], [x + width + edge, y + height + edge]].map((point) =>
    new DOMPoint(...point).matrixTransform(element.getCTM()));
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}))"""
# The sound is played into a recording.
LOUDEST = """async (name) => {
  const tape = new OfflineAudioContext(1, 88200, 44100);
  Object.defineProperty(tape, "state", { value: "running" });
  window.AudioContext = function () { return tape; };
  dispatchEvent(new Event("pointerup"));
  modules.chime(name);
  const samples = (await tape.startRendering()).getChannelData(0);
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}"""
SEEDED_NOISE = "let seed = 1; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647"
COUNT_SOUNDS = """window.sounds = 0;
AudioBufferSourceNode.prototype.start = () => sounds++;
Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });"""


@pytest.fixture
def seated(small_house, visit):
    """A player of Escoba who holds three figures, and the decks that their browser asks for."""

    async def sit(script="", blocked=None, **context):
        code, guests, _ = await small_house.table("escoba", 2, 2)
        await arrange(small_house, code, ["8c 9e 10b", "1c 2c 3c"], table="1o")
        player = await visit(small_house.nodes[0], guests[0], service_workers="block", **context)
        fetched = set()
        player.page.on(
            "request", lambda request: fetched.update(re.findall(r"/decks/(\w+)/", request.url))
        )
        await player.page.add_init_script(script)
        if blocked:
            await player.page.route(blocked, lambda route: route.abort())
        await player.open(f"/r/{code}")
        return player, fetched

    return sit


@pytest.fixture
async def at_home(small_house, visit):
    player = await visit(await small_house.node())
    await player.page.add_init_script(SEEDED_NOISE)
    await player.open("/")
    await player(".game").first.wait_for()
    return player


async def holds(player, deck):
    await expect(player(f'.hand .face[data-deck="{deck}"]:has(.art *)')).to_have_count(3)


async def indexes(player):
    found = await player(".hand .corner .index").all()
    return sorted([int(await index.get_attribute("data-index")) for index in found])


async def choose(player, name):
    await player.press("Menu", "Settings")
    await player.page.get_by_role("radio", name=re.compile(f"^{name}")).check()


def is_french(cards):
    return any(card[-1] in "hds" for card in cards)


async def shown(player, cards, deck, numbers="value"):
    await player.page.evaluate("document.querySelector('#sheet')?.remove()")
    await player.load(FACES)
    await player.page.evaluate(SHOW, [cards, {"french": is_french(cards)}, deck, numbers])
    await expect(player("#sheet .face:has(.art *)")).to_have_count(len(cards))
    return player("#sheet .face")


@pytest.mark.parametrize(("locale", "deck"), [("es-ES", "spanish"), ("it-IT", "neapolitan")])
async def test_the_deck_follows_the_language_and_no_other_is_fetched(seated, locale, deck):
    player, fetched = await seated(locale=locale)
    await holds(player, deck)
    assert fetched == {deck}


async def test_a_chosen_deck_lasts_and_large_print_fetches_nothing(seated):
    player, fetched = await seated()
    await choose(player, "Neapolitan")
    await holds(player, "neapolitan")
    await player.page.get_by_role("radio", name="Large print").check()
    fetched.clear()
    await player.page.reload()
    await holds(player, "large")
    assert fetched == set()


async def test_corners_show_what_a_figure_counts_unless_the_printed_number_is_chosen(seated):
    player, _ = await seated()
    await holds(player, "spanish")
    assert await indexes(player) == [8, 9, 10]
    await choose(player, "10 · 11 · 12")
    await expect(player('.hand .index[data-index="12"]')).to_be_attached()
    assert await indexes(player) == [10, 11, 12]


async def test_a_deck_that_cannot_be_fetched_gives_way_to_large_print(seated):
    player, _ = await seated(blocked="**/decks/**")
    await holds(player, "large")
    await player.take_turn()
    await expect(player(".hand .card")).to_have_count(2)


async def test_no_two_figures_of_a_deck_share_even_half_of_their_strokes(at_home):
    for deck, pack, lowest in [
        ("spanish", LATIN, 8),
        ("neapolitan", LATIN, 8),
        ("auto", FRENCH, 11),
    ]:
        figures = [card for card in pack if int(card[:-1]) >= lowest]
        drawings = await (await shown(at_home, figures, deck)).evaluate_all(STROKES)
        assert len(drawings) == 12
        for one, other in combinations(map(set, drawings), 2):
            assert len(one & other) < min(len(one), len(other)) / 2


async def test_every_index_stands_clear_above_its_suit_in_the_left_third_of_the_card(at_home):
    for deck, pack in product(("auto", "large"), (LATIN, FRENCH)):
        for numbers in ("value", "printed"):
            faces = await shown(at_home, pack, deck, numbers)
            for index, sign in await faces.evaluate_all(CORNERS):
                assert 0 < index["top"] < index["bottom"] < sign["top"]
                assert 0 < index["left"] < index["right"] < 34
                assert index["left"] < (sign["left"] + sign["right"]) / 2 < index["right"]


async def test_the_eight_of_swords_is_the_uomo_nero_only_where_he_costs_points(at_home):
    await at_home.load(FACES)

    async def strokes(pack):
        await at_home.page.evaluate(SHOW, [["8e"], pack, "spanish", "value"])
        face = at_home("#sheet .face").last
        await expect(face.locator(".art > *")).to_be_attached()
        return set((await face.evaluate_all(STROKES))[0])

    page = await strokes({"french": False})
    assert page.isdisjoint(await strokes({"french": False, "costs": {"8e": 31}}))


async def test_every_sound_can_be_heard_and_none_is_clipped(at_home):
    for name in SOUNDS:
        await at_home.load('export { chime } from "./room/session/sounds.js";')
        assert 0.05 < await at_home.page.evaluate(LOUDEST, name) < 1, name


@pytest.mark.parametrize("muted", [False, True])
async def test_a_move_makes_a_sound_unless_sound_is_off(seated, muted):
    player, _ = await seated(COUNT_SOUNDS)
    await player.press("Menu", "Settings")
    await player.page.get_by_label("Sound").set_checked(not muted)
    await player.press("Close")
    before = await player.page.evaluate("sounds")
    await player.take_turn()
    await expect(player(".hand .card")).to_have_count(2)
    assert (await player.page.evaluate("sounds") == before) == muted
