import asyncio

import pytest
from msgspec import msgpack

from protocol import messages
from protocol.api import Invite
from protocol.moves import Move
from server.bots.medium.editions import LATEST
from server.durations import DAY, HOUR
from server.players.daily import board_of
from server.store.base import Write
from tests.engine.tables import refused
from tests.house import play_out


async def attempt(house, guest, query=""):
    invite = await guest.call("POST", f"/daily{query}", Invite)
    return await house.join(guest, invite.code)


async def test_everyone_gets_the_same_deals_and_answers_and_equal_scores_share_a_rank(house):
    guests = [await house.guest(name) for name in ("One", "Two")]
    ends = await play_out(*[await attempt(house, guest) for guest in guests])
    assert ends[0].view == ends[1].view
    mine, theirs = ends[0].view["totals"]
    score = 10 * mine + 10 * max(0, 15 - theirs) + 100 * (mine > theirs)
    board = await house.get("/daily/leaderboard", guests[0])
    assert board["date"] == "2030-03-14"
    assert [(entry["rank"], entry["score"]) for entry in board["entries"]] == [(1, score)] * 2
    assert board["you"].items() >= {"rank": 1, "name": "One", "score": score, "you": True}.items()


async def test_the_peppa_daily_is_four_deals_ranked_by_total_whatever_order_cards_are_passed_in(
    house,
):
    async def backwards(state):
        move = min(state.legal, key=lambda move: sorted(move.passed or [move.card]))
        return (
            Move(passed=move.passed[::-1])
            if move.passed and state.room.seats[0].name == "B"
            else move
        )

    tables = [await attempt(house, await house.guest(name), "?game=peppa") for name in "AB"]
    one, two = await play_out(*tables, choose=backwards)
    assert (one.view["deal"], one.view["totals"]) == (3, two.view["totals"])
    board = await house.get("/daily/leaderboard?game=peppa")
    assert board["entries"][0]["score"] == one.view["totals"][0]
    assert (await house.get("/daily/leaderboard"))["entries"] == []


@pytest.mark.parametrize(("upgraded", "editions"), [(True, [1, 1, LATEST]), (False, [LATEST] * 3)])
async def test_a_new_medium_waits_for_the_day_after_an_upgrade(house, upgraded, editions):
    if upgraded:
        stored = msgpack.encode({"format": 1, "key": bytes(32)})
        await house.node()
        await house.services.store.commit(Write("secret:daily", None, stored))
    met = []
    for hours in (0, 1, 24):
        await house.skip(hours * HOUR)
        table = await attempt(house, await house.guest())
        met.append((await house.stored(table.state.room.code)).origin.shared_deals.medium)
    assert met == editions


async def test_asking_again_gives_the_same_room_even_at_the_same_moment(house):
    guest = await house.guest()
    replies = await asyncio.gather(*(house.http("POST", "/api/v1/daily", guest) for _ in range(4)))
    assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 201]
    assert len({reply.text for reply in replies}) == 1
    await house.skip(DAY)
    assert (await house.http("POST", "/api/v1/daily", guest)).text != replies[0].text


async def test_there_is_no_help_company_or_second_try(small_house):
    house = small_house
    table = await attempt(house, await house.guest())
    assert not (await table.until(lambda state: state.legal)).can_hint
    for command in (messages.AskHint("a"), messages.LastDeal("b"), messages.Leave("c")):
        with refused("not_allowed"):
            await table.send(command)
    with refused("not_allowed"):
        await house.join(await house.guest(), table.state.room.code)
    await play_out(table)
    for command in (messages.Rematch("d"), messages.Reopen("e")):
        with refused("not_allowed"):
            await table.send(command)


async def test_seeds_records_and_reviews_stay_sealed_until_the_grace_is_over(house):
    guest = await house.guest()
    table, seeds = await attempt(house, guest), set()
    table.on_message = lambda message: seeds.add(getattr(message, "room", table.state.room).seed)
    (end,) = await play_out(table)
    assert seeds == {None}
    path = f"/api/v1/matches/{end.room.match}"
    await house.skip(14 * HOUR - 5)
    for sealed in (path, f"{path}/deals/0", f"{path}/deals/0/review"):
        assert (await house.http("GET", sealed, guest)).json()["error"]["code"] == "sealed"
    await house.skip(5)
    assert (await house.http("GET", path)).json()["deals"][0]["seed"]


@pytest.mark.parametrize(("hours", "counted"), [(13, 1), (14.1, 0)])
async def test_an_attempt_that_crosses_midnight_counts_for_its_day_within_the_grace(
    house, hours, counted
):
    table = await attempt(house, await house.guest())
    await house.skip(hours * HOUR)
    await play_out(table)
    assert (await house.get("/daily/leaderboard?date=2030-03-14"))["players"] == counted
    assert (await house.get("/daily/leaderboard"))["players"] == 0


async def test_a_streak_counts_days_in_a_row(small_house):
    house, guest, streaks = small_house, await small_house.guest(), []
    for plays in (True, True, False, False, True):
        if plays:
            await play_out(await attempt(house, guest))
        streaks.append((await house.get("/me/daily", guest))["streak"])
        await house.skip(DAY)
    assert streaks == [1, 2, 2, 0, 1]
    assert len((await house.get("/me/daily", guest))["days"]) == 3


async def test_a_rank_far_down_is_shown_and_ties_hold_across_pages(house):
    guest = await house.guest("Last")
    store, board = house.services.store, board_of("escoba", "2030-03-14")
    for n in range(120):
        # Only guests who exist are shown, so the page that is read needs real ones.
        other = (await house.guest(f"Other {n}")).token.partition(".")[0] if n < 12 else str(n)
        await store.rank(board, other, 1000 - n // 4)
    await store.rank(board, guest.token.partition(".")[0], 5)
    page = await house.get("/daily/leaderboard?offset=6&limit=4", guest)
    assert [entry["rank"] for entry in page["entries"]] == [5, 5, 9, 9]
    assert (page["you"]["rank"], page["players"], page["next"]) == (121, 121, 10)
