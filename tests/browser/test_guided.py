"""Guided deals, as a beginner meets them."""

from playwright.async_api import expect

from tests.bots.guide.test_lessons import followed, words
from tests.browser.inspection import SHORT, misfits

LESSON = ".guide [role=status]"


async def test_show_me_plays_each_lesson_and_a_reload_loses_none(small_house, visit, inspect):
    player = await (await visit(await small_house.node())).open("/rules/peppa")
    await player.press("Learn with a guided deal", "Next")
    await inspect(player, "guide", LESSON)
    await player.resize(SHORT)
    for _, lesson in followed("peppa")[0]:
        cards = lesson.move.passed or (lesson.move.card,)
        if lesson.step == 4:
            await player.page.reload()
        await expect(player(LESSON)).to_contain_text(words(lesson.topic, "peppa").split("{")[0])
        await player.press("Show me")
        for card in cards:
            await expect(player(f'.hand .raised[data-card="{card}"]')).to_be_visible()
        assert await misfits(player) == []
        await player(".commit").click()
        await expect(player(f'.hand [data-card="{cards[0]}"]')).to_have_count(0)
    await player.sees("That was one deal")
    await player.press("Play a match")
    await player.button("Hint").wait_for()
    await expect(player(".guide, dialog")).to_have_count(0)
