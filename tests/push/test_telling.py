"""Who is told what, and in which words."""

from string import Formatter

from protocol import messages as m
from server.durations import DAY, HOUR, MINUTE
from server.push.wording import PHRASES
from tests.house import NOON, play_out

NIGHT = {"start": "20:00", "end": "08:00"}
TOKYO = "Asia/Tokyo"
"""At noon in Greenwich it is 21:00 there."""


async def move(table):
    state = await table.until(lambda state: state.legal)
    await table.move(state, state.legal[0])


async def slow_match(post, **device):
    """Gives the code, the mover's socket, and the other player's guest, socket and device."""
    code, guests, tables = await post.house.table(slow=True, options={"max_deals": 1})
    (seat,) = (await post.house.stored(code)).play.match.to_move()
    other = guests[1 - seat]
    return code, tables[seat], other, tables[1 - seat], await post.subscribe(other, **device)


async def family(post, **device):
    """A kept table whose second member has gone."""
    code, (_, guest), (host, other) = await post.house.table(start=False)
    await host.send(m.Keep(host.new_id(), name="Sunday {name}"))
    await post.house.leave(other)
    return code, host, guest, await post.subscribe(guest, **device)


async def test_an_absent_player_is_told_of_their_turn_in_their_language(spread_post):
    post = spread_post
    code, mover, _, other, device = await slow_match(post, language="es-AR")
    await post.house.leave(other)
    await move(mover)
    await post.wait(3)
    assert device.messages == [
        {
            "kind": "turn",
            "title": f"Tu mesa con Guest {mover.state.seat}",
            "body": "Te toca.",
            "url": f"{post.house.nodes[-1].url}/r/{code}",
            "tag": device.requests[0].headers["topic"],
        }
    ]


async def test_only_someone_who_is_not_looking_is_told_and_newer_replaces_older(post):
    _, mover, _, other, device = await slow_match(post)
    for looking, told in ((True, 0), (False, 1), (False, 2), (True, 2)):
        await other.send(m.Look(other.new_id(), on=looking))
        await move(mover)
        await post.wait()
        assert device.kinds == ["turn"] * told
        await move(other)
        await post.wait()
    assert len({request.headers["topic"] for request in device.requests}) == 1


async def test_a_result_goes_to_the_player_who_did_not_see_it(post):
    code, guests, tables = await post.house.table(options={"max_deals": 1})
    devices = [await post.subscribe(guest) for guest in guests]
    await tables[1].send(m.Look("hide", on=False))
    await play_out(*tables)
    await post.wait(2)
    assert [device.kinds for device in devices] == [[], ["result"]]
    winners = (await post.house.stored(code)).play.match.standing.winners
    assert ("You won" in devices[1].messages[0]["body"]) == (tuple(winners) == (1,))


async def test_a_call_a_plan_and_its_evening_are_told_in_the_devices_zone(post):
    _, host, _, device = await family(post, time_zone=TOKYO, language="it")
    await host.send(m.Call(host.new_id()))
    await post.wait()
    await host.send(m.SetPlan(host.new_id(), at=NOON + 3 * DAY + 7 * HOUR, time_zone="Europe/Rome"))
    await post.wait()
    await post.skip(3 * DAY + 7 * HOUR - 5 * MINUTE)
    await post.wait(2)
    assert [(each["kind"], each["title"], each["body"]) for each in device.messages] == [
        ("call", "Sunday {name}", "Guest 0 ti chiama al tavolo."),
        ("planned", "Sunday {name}", "Prossima serata: lunedì 18 marzo, ore 04:00. Ci sei?"),
        ("soon", "Sunday {name}", "La serata comincia alle 04:00. Vieni al tavolo!"),
    ]


async def test_quiet_hours_hold_what_will_still_be_of_use(post):
    _, host, guest, device = await family(post, time_zone=TOKYO)
    await post.ask(guest, "PUT", "/quiet", NIGHT)
    await host.send(m.Call(host.new_id()))
    for days in (2, 3):
        await host.send(m.SetPlan(host.new_id(), at=NOON + days * DAY, time_zone="UTC"))
    await post.wait()
    await post.skip(11 * HOUR - MINUTE)
    assert device.messages == []
    await post.skip(MINUTE)
    assert [each["body"] for each in device.messages] == [
        "Next evening: Sunday 17 March at 21:00. Are you coming?"
    ]


async def test_a_turn_that_was_played_meanwhile_is_not_announced(post):
    _, mover, guest, other, device = await slow_match(post, time_zone=TOKYO)
    await post.ask(guest, "PUT", "/quiet", NIGHT)
    await other.send(m.Look(other.new_id(), on=False))
    await move(mover)
    await post.wait()
    await move(other)
    await post.ask(guest, "DELETE", "/quiet")
    await post.wait(2)
    assert device.messages == []
    await move(mover)
    await post.wait()
    assert device.kinds == ["turn"]


async def test_a_silenced_table_sends_nothing_until_it_is_heard_again(post):
    code, host, guest, device = await family(post)
    await post.ask(guest, "PUT", f"/silenced/{code.lower()}")
    settings = (await post.ask(guest, "GET")).json()
    assert settings == {"subscribed": True, "quiet": None, "silenced": [code]}
    await host.send(m.Call(host.new_id()))
    await post.wait()
    await post.ask(guest, "DELETE", f"/silenced/{code}")
    await host.send(m.SetPlan(host.new_id(), at=NOON + DAY, time_zone="Europe/Rome"))
    await post.wait()
    assert device.kinds == ["planned"]
    assert "13:00 (Europe/Rome)" in device.messages[0]["body"]


async def test_the_link_is_at_the_address_that_the_device_uses(post):
    await post.house.nodes.pop().stop()
    await post.node(public_url="https://example.org/cards")
    proxied = {"Origin": "https://tunnel.example", "Host": "tunnel.example"}
    (one, first), (two, second) = await post.subscriber(), await post.subscriber(headers=proxied)
    await post.announce(one, two)
    await post.wait()
    assert first.messages[0]["url"] == "https://example.org/cards/t/C"
    assert second.messages[0]["url"] == "https://tunnel.example/cards/t/C"
    assert first.claims(first.requests[0])["sub"] == "https://example.org"
    assert first.messages[0]["tag"] != second.messages[0]["tag"]


def test_every_language_has_every_phrase_with_the_same_places():
    def places(phrases):
        return {key: {p[1] for p in Formatter().parse(text)} for key, text in phrases.items()}

    for phrases in PHRASES.values():
        assert places(phrases) == places(PHRASES["en"])
        assert (len(phrases["weekdays"].split()), len(phrases["months"].split())) == (7, 12)
