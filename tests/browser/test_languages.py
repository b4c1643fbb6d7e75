"""The language that a browser gets, and what happens when it translates the page by itself."""

import pytest
from playwright.async_api import expect

from tests.browser.visitors import PHONE, Visitor, arrange

# As Chrome does, it swaps each run of text nodes for two nested <font> elements.
TRANSLATE = """() => {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || !node.isConnected) continue;
      if (node.parentElement.closest("font, svg, noscript")) continue;
      while (node.nextSibling?.data) {
        node.data += node.nextSibling.data;
        node.nextSibling.remove();
      }
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = node.data.toUpperCase();
      node.before(outer);
      node.remove();
    }
  }
  translate();
  window.translate = translate;
}"""
PREACT = """export { h, render } from "preact";
export { surviveTranslation } from "./translation.js";"""
# Two copies of one random list of texts and elements change alike. One is translated meanwhile.
DISAGREEMENTS = """async () => {
  const { h, render, surviveTranslation } = modules;
  let seed = 1;
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const word = () => ["one", "two", "three"][below(3)];
  const child = (depth) => [word, word, () => null, () => depth ? list(depth - 1) : ""][below(4)]();
  const list = (depth) => ({ list: Array.from({ length: below(5) }, () => child(depth)) });
  const drawn = (item) => (item?.list ? h("b", null, ...item.list.map(drawn)) : item);
  const [plain, shown] = [0, 1].map(() => document.createElement("div"));
  document.body.replaceChildren(shown);
  surviveTranslation(shown);
  const found = [];
  let tree = list(2), translations = 0;
  for (let step = 0; step < 1000; step++) {
    if (!below(10)) tree = list(2);
    else tree.list[below(5)] = child(2);
    for (const root of [plain, shown]) render(drawn(tree), root);
    await null;
    if (below(2)) translate();
    await null;
    translations += shown.querySelectorAll("font").length;
    const markup = shown.innerHTML.replace(/<.?font>/g, "").toLowerCase();
    if (markup !== plain.innerHTML) found.push([step, markup, plain.innerHTML]);
  }
  return [found.slice(0, 1), translations > 1000];
}"""


@pytest.mark.parametrize(
    ("wishes", "language"), [(["pt-BR", "frr", "IT-ch", "es"], "it"), (["de", "nl"], "en")]
)
async def test_the_first_preference_that_we_speak_is_taken(small_house, visit, wishes, language):
    player = await visit(await small_house.node(), locale=wishes[0])
    script = f"Object.defineProperty(navigator, 'languages', {{ value: {wishes} }})"
    await player.page.add_init_script(script)
    await (await player.open("/"))(".game").first.wait_for()
    await expect(player("html")).to_have_attribute("lang", language)


async def test_a_translated_prompt_follows_the_game(small_house, visit):
    code, (guest, _), _ = await small_house.table()
    await arrange(small_house, code, ["1o 2o 3o", "1c 2c 3c"], table="")
    player = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    await player.card("1o").wait_for()
    await player.page.evaluate(TRANSLATE)
    await expect(player(".prompt font").first).to_be_visible()
    await player.card("1o").click()
    await player.page.evaluate("translate()")
    await player(".commit").click()
    await expect(player(".prompt")).to_contain_text("Guest 1")
    await expect(player(".prompt font")).to_have_count(0)
    await expect(player("font").first).to_be_attached()


async def test_whatever_changes_a_translated_page_says_what_a_plain_one_does(browser):
    player = await Visitor.arrive(browser, 0, None, PHONE)
    await player.load(PREACT)
    await player.page.evaluate(TRANSLATE)
    assert await player.page.evaluate(DISAGREEMENTS) == [[], True]
