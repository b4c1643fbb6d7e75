"""Guided deals, as a beginner meets them."""

from playwright.async_api import expect

from tests.bots.guide.test_lessons import followed, words
from tests.browser.inspection import SHORT, misfits
from tests.web.test_guided import open_guided, turns

LESSON = ".guide [role=status]"
LESSONS_SHOWN = 3


async def at_the_lesson(house, visit, game, topic):
    """A browser that has yet to open the room, its code, the learner's socket and the lesson."""
    guest, code, table = await open_guided(house, game)
    async for state in turns(table):
        if state.lesson.topic == topic:
            return await visit(house.nodes[0], guest, SHORT), code, table, state.lesson
        await table.move(state, state.lesson.move)
    raise AssertionError(f"{game} has no lesson on {topic}")


async def test_show_me_plays_the_lesson_and_a_reload_loses_none(small_house, visit, inspect):
    guest = await small_house.guest()
    player = await (await visit(small_house.nodes[0], guest)).open("/rules/peppa")
    await player.press("Learn with a guided deal", "Next")
    await inspect(player, "guide", LESSON)
    await player.resize(SHORT)
    for _, lesson in followed("peppa")[0][:LESSONS_SHOWN]:
        cards = lesson.move.passed or (lesson.move.card,)
        if lesson.step == LESSONS_SHOWN - 1:
            await player.page.reload()
        await expect(player(LESSON)).to_contain_text(words(lesson.topic, "peppa").split("{")[0])
        await player.press("Show me")
        for card in cards:
            await expect(player(f'.hand .raised[data-card="{card}"]')).to_be_visible()
        assert await misfits(player) == []
        await player(".commit").click()
        await expect(player(f'.hand [data-card="{cards[0]}"]')).to_have_count(0)
    table = await small_house.join(guest, player.page.url.rpartition("/")[2])
    async for state in turns(table):
        await table.move(state, state.lesson.move)
    await player(".room-action button").dispatch_event("click")  # Sooner than it opens by itself.
    await player.sees("That was one deal")
    await player.press("Play a match")
    await player.button("Hint").wait_for()
    await expect(player(".guide, dialog")).to_have_count(0)


async def test_the_card_that_a_lesson_names_is_enough_to_build(small_house, visit):
    player, code, table, lesson = await at_the_lesson(small_house, visit, "cassino", "build")
    await player.open(f"/r/{code}")
    await player.card(lesson.move.card).click()
    await player(".commit").click()
    state = await table.until(lambda now: now.lesson and now.lesson.step > lesson.step)
    assert state.lesson == followed("cassino")[0][lesson.step + 1][1]


async def test_a_lesson_with_one_move_waits_even_if_such_moves_play_themselves(small_house, visit):
    player, code, _, lesson = await at_the_lesson(small_house, visit, "hearts", "first_lead")
    await player.page.add_init_script("localStorage.setItem('sobremesa.play-forced', 'true')")
    await player.page.clock.install()
    await player.open(f"/r/{code}")
    await player.sees(words("first_lead", "hearts"))
    await player.page.clock.run_for(2000)
    assert await player(f'.hand [data-card="{lesson.move.card}"]').count() == 1
