"""A family in two time zones arranges its evening."""

from datetime import UTC, datetime

from playwright.async_api import expect

from protocol import messages
from tests.house import play_out


async def kept_table(house, **room):
    code, guests, sockets = await house.table(**room)
    await sockets[0].send(messages.Keep("keep", "Sunday cards"))
    return code, guests, sockets


async def visit_from(visit, house, guest, zone, path):
    person = await visit(house.nodes[0], guest, timezone_id=zone)
    await set_clock(house, person)
    return await person.open(path)


async def set_clock(house, person):
    await person.page.clock.set_fixed_time(datetime.fromtimestamp(house.clock.time, UTC))


async def test_an_evening_is_set_in_one_zone_and_answered_in_another(small_house, visit, inspect):
    house = small_house
    code, guests, _ = await kept_table(house, start=False)
    host = await visit_from(visit, house, guests[0], "Europe/Rome", f"/r/{code}")
    await host.press("Plan the next evening")
    await host.page.get_by_label("Day", exact=True).fill("2030-03-10")
    await host.press("Save")
    await host.sees("That time has already passed")
    await host.page.get_by_label("Day", exact=True).fill("2030-03-17")
    await host.page.get_by_label("Every week").check()
    await inspect(host, "plan-form", "#plan-form")
    await host.press("Save")
    await host.sees("17 March at 20:00")

    # New York's clocks have gone forward by then, and Rome's have not.
    friend = await visit_from(visit, house, guests[1], "America/New_York", "/")
    await friend.sees("17 March at 15:00 · 1 coming")
    await friend(".rows a").first.click()
    await friend.press("I’ll be there")
    await host.sees("Coming: Guest 0 and Guest 1")
    async with friend.page.expect_download() as saved:
        await friend.press("Add to calendar")
    calendar = (await (await saved.value).path()).read_text()
    assert "DTSTART;TZID=Europe/Rome:20300317T200000" in calendar

    await host.press("Pin a video link")
    address = host.page.get_by_label("Link to the call")
    await address.fill("https://meet.example@other.example/")
    await host.press("Save")
    await host.sees("Paste an address that begins with https://")
    await address.fill("Join us at https://meet.example/sunday tonight")
    await host.press("Save")
    link = friend("a.video-link")
    await expect(link.locator("small")).to_have_text("meet.example")
    await expect(link).to_have_attribute("href", "https://meet.example/sunday")
    await expect(link).to_have_attribute("rel", "noopener noreferrer")

    await friend.press("Call the others")
    await host.sees("Guest 1 has called the others")
    await expect(host.button("Called. Again in 10 min")).to_be_disabled()
    await inspect(host, "gathering", ".gathering")
    await house.skip(600)
    await set_clock(house, host)
    await host.page.reload()
    await expect(host.button("Call the others")).to_be_enabled()


async def test_someone_who_is_reading_a_result_answers_with_one_tap(small_house, visit):
    house = small_house
    code, guests, sockets = await kept_table(house, options={"max_deals": 1})
    await play_out(*sockets)
    await sockets[0].send(messages.SetPlan("plan", house.clock.time + 3600, "UTC"))
    friend = await visit_from(visit, house, guests[1], "Asia/Tokyo", f"/r/{code}")
    await expect(friend("dialog.final .banner")).to_contain_text("14 March at 22:00")
    await friend.press("I can’t")
    await sockets[0].until(lambda state: state.room.plan.not_coming)
    await expect(friend("dialog.final .banner")).to_have_count(0)
