"""Reviews during a match, the summary after it, and rooms to practise in."""

import pytest
from msgspec import convert, to_builtins

from protocol.coaching import FirstTryInfo
from protocol.messages import AskHint, Rematch, TakeBack
from protocol.moves import Move
from server.bots.jobs import Advice
from server.bots.search.coaching import answer
from server.durations import HOUR
from server.engine.games import GAMES
from tests.engine.tables import refused, strings_in
from tests.house import eventually, play_out


async def post(house, path, guest, **body):
    return await house.http("POST", f"/api/v1{path}", guest, json=body)


async def status(house, path, guest):
    return (await house.http("GET", f"/api/v1{path}", guest)).status_code


async def with_the_search(house, **settings):
    """A node whose coach searches in this process, which saves starting a worker."""

    async def consult(question, live=False):
        return answer(question)

    node = await house.node(**settings)
    node.services.pool.consult = consult
    return node


async def play_into_the_second_deal(table):
    while not (state := await table.until(lambda state: state.legal)).view["deal"]:
        await table.move(state, state.legal[0])
        await table.until(lambda later, turn=state.turn: later.turn != turn)
    return state


def own_frames(frames, seat):
    """The frames at which the seat moved next."""
    return [number for number, frame in enumerate(frames[1:]) if frame["seat"] == seat]


async def test_against_bots_a_deal_can_be_reviewed_once_it_has_ended(small_house, compiled):
    house = small_house
    await with_the_search(house)
    code, (guest,), (table,) = await house.table(people=1)
    deals = f"/rooms/{code}/matches/{table.state.room.match}/deals"
    assert await status(house, f"{deals}/0", guest) == 404
    await play_into_the_second_deal(table)
    frames = (await house.get(f"{deals}/0", guest))["frames"]
    assert {frame["view"]["deal"] for frame in frames} == {0}
    notes = (await house.get(f"{deals}/0/review", guest))["notes"]
    assert notes
    assert all(note["better_facts"] for note in notes)
    for path in (f"{deals}/1", f"{deals}/1/review"):
        assert await status(house, path, guest) == 404
    assert (await post(house, f"{deals}/1/practice", guest, seat=0, frame=0)).status_code == 404
    assert await status(house, f"{deals}/0", await house.guest()) == 403


async def with_a_busy_coach(house):
    """A node whose hints get no answer from the search and are poor, though its reviews do."""

    async def consult(question, live=False):
        return None if live else answer(question)

    async def advise(sight, seed):
        return Advice.on(sight, sight.legal[0], searched=False)

    pool = (await house.node()).services.pool
    pool.consult, pool.advise = consult, advise


async def hinted(table):
    return (await table.send(AskHint(table.new_id()))).move


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_that_was_a_guess_is_never_a_mistake(small_house, compiled, game):
    house = small_house
    await with_a_busy_coach(house)
    seats = GAMES[game].seats[0]
    code, (guest,), (table,) = await house.table(game, seats, people=1, options={"max_deals": 1})
    (end,) = await play_out(table, choose=lambda _: hinted(table))
    deal = f"/matches/{end.room.match}/deals/0"
    assert await house.get(f"{deal}/review", guest) == {"notes": []}

    # A second try begins with the same moves, and its review knows that they were hints.
    last = own_frames((await house.get(deal))["frames"], 0)[-1]
    code = (await post(house, f"{deal}/practice", guest, seat=0, frame=last)).json()["code"]
    (end,) = await play_out(await house.join(guest, code))
    again = f"/rooms/{code}/matches/{end.room.match}/deals/0/review"
    assert await house.get(again, guest) == {"notes": []}


async def test_a_hint_from_one_node_is_no_mistake_in_a_review_from_another(shared_house, compiled):
    house = shared_house
    await with_a_busy_coach(house)
    code, (guest,), (table,) = await house.table(people=1, options={"max_deals": 1})
    await with_a_busy_coach(house)
    elsewhere = await house.join(await house.api(token=guest.token), code)

    async def hinted_elsewhere(state):
        await elsewhere.until(lambda there: there.turn == state.turn and there.legal)
        return await hinted(elsewhere)

    (end,) = await play_out(table, choose=hinted_elsewhere)
    for within in ("", f"/rooms/{code}"):
        await with_a_busy_coach(house)  # A new node, which remembers no review.
        review = f"{within}/matches/{end.room.match}/deals/0/review"
        assert await house.get(review, guest) == {"notes": []}


async def test_a_hint_is_remembered_through_a_take_back(small_house, compiled):
    house = small_house
    await with_a_busy_coach(house)
    _, (guest,), (table,) = await house.table(people=1, options={"max_deals": 1})
    while (state := await table.until(lambda s: s.legal or s.room.phase == "finished")).legal:
        hint = await hinted(table)
        if len(state.view["hand"]) == 3:
            await table.move(state, state.legal[-1])
            await table.send(TakeBack(table.new_id()))
            state = await table.until(lambda s, old=state: s.legal and s.turn != old.turn)
        await table.move(state, hint)
    assert await house.get(f"/matches/{state.room.match}/deals/0/review", guest) == {"notes": []}


async def test_a_second_try_hints_the_reviews_move(small_house, compiled):
    house = small_house
    await with_the_search(house)
    _, (guest,), (table,) = await house.table(people=1, options={"max_deals": 1})
    deal = f"/matches/{(await play_out(table))[0].room.match}/deals/0"
    note = (await house.get(f"{deal}/review", guest))["notes"][0]
    tried = await post(house, f"{deal}/practice", guest, seat=0, frame=note["frame"])
    again = await house.join(guest, tried.json()["code"])
    assert await hinted(again) == convert(note["better"], Move)


@pytest.mark.parametrize("game", ["cassino", "hearts"])
async def test_a_second_trys_room_knows_the_first_on_any_node(spread_house, game):
    house, seats = spread_house, GAMES[game].seats[0]
    code, (guest,), (table,) = await house.table(game, seats, people=1, options={"max_deals": 1})
    turns = []

    async def first_of_them(state):
        turns.append(state)
        return state.legal[0]

    (end,) = await play_out(table, choose=first_of_them)
    match, hand, legal = end.room.match, tuple(turns[0].view["hand"]), turns[0].legal
    frames = (await house.get(f"/matches/{match}/deals/0"))["frames"]
    frame, points = own_frames(frames, 0)[0], end.view["sheet"]["points"][0]
    for room, within in ((None, ""), (code, f"/rooms/{code}")):
        path = f"{within}/matches/{match}/deals/0/practice"
        tried = await post(house, path, guest, seat=0, frame=frame, better=to_builtins(legal[-1]))
        first = (await house.join(guest, tried.json()["code"])).state.room.first_try
        assert first == FirstTryInfo(match, room, 0, frame, hand, legal[0], legal[-1], points)
    not_held = {"card": frames[frame]["hands"][1][0]}
    assert (await post(house, path, guest, seat=0, frame=frame, better=not_held)).status_code == 400


async def test_a_second_try_waits_for_a_busy_coach_rather_than_guess(small_house, monkeypatch):
    house = small_house
    await with_a_busy_coach(house)
    monkeypatch.setattr("server.bots.pool.Pool.unavailable", False)
    _, (guest,), (table,) = await house.table(people=1, options={"max_deals": 1})
    deal = f"/matches/{(await play_out(table))[0].room.match}/deals/0"
    first = own_frames((await house.get(deal))["frames"], 0)[0]
    tried = await post(house, f"{deal}/practice", guest, seat=0, frame=first)
    again = await house.socket(tried.json()["code"], guest)
    assert (await again.ask(type="hint", id="1"))["code"] == "unavailable"


async def test_with_another_person_nothing_is_reviewed_from_the_table(small_house):
    code, (guest, _), tables = await small_house.table(options={"max_deals": 1})
    end, _ = await play_out(*tables)
    path = f"/rooms/{code}/matches/{end.room.match}/deals/0"
    assert await status(small_house, path, guest) == 403


async def test_the_daily_stays_sealed(small_house):
    house, guest = small_house, await small_house.guest()
    code = (await post(house, "/daily?game=peppa", guest)).json()["code"]
    (end,) = await play_out(await house.join(guest, code))
    match = f"/matches/{end.room.match}"
    for path in (f"{match}/coaching", f"/rooms/{code}{match}/deals/0"):
        assert await status(house, path, guest) == 403
    for path in (match, f"/rooms/{code}{match}"):
        response = await post(house, f"{path}/deals/0/practice", guest, seat=0, frame=0)
        assert response.status_code == 403


async def test_a_summary_comes_a_deal_at_a_time_and_is_then_free(small_house, compiled):
    house = small_house
    node = await house.node(bot_workers=1, no_rate_limits=False)
    await eventually(lambda: node.services.pool.search_state("escoba") is None)
    _, (guest,), (table,) = await house.table(people=1, options={"max_deals": 2})
    (end,) = await play_out(table)
    match = f"/matches/{end.room.match}"
    assert await house.get(f"{match}/coaching", guest) == {
        "studied": 1,
        "deals": 2,
        "assessment": None,
    }
    done = await house.get(f"{match}/coaching", guest)
    found, totals = done["assessment"], end.view["totals"]
    reviews = [await house.get(f"{match}/deals/{n}/review", guest) for n in range(2)]
    costs = sorted((note["cost"] for each in reviews for note in each["notes"]), reverse=True)
    assert [moment["cost"] for moment in found["moments"]] == costs[:3]
    assert found["decisions"] - found["accurate"] == len(costs) > 3
    assert (found["cost"], found["lead"]) == (pytest.approx(sum(costs)), totals[0] - totals[1])

    node.services.limits.reviews_by_player.spend(guest.token.partition(".")[0], 26)
    assert await house.get(f"{match}/coaching", guest) == done
    assert await status(house, f"{match}/coaching?seat=1", guest) == 429


async def test_a_position_is_played_again_from_where_it_was_and_counts_for_nothing(house):
    options = {"max_deals": 2, "pass_to": "rotate"}
    code, (guest,), (table,) = await house.table("peppa", 4, people=1, options=options)
    (end,) = await play_out(table)
    deal, before = f"/matches/{end.room.match}/deals/1", await house.get("/me", guest)
    frames = (await house.get(f"{deal}?seat=2"))["frames"]
    frame = own_frames(frames, 2)[4]
    practice = (await post(house, f"{deal}/practice", guest, seat=2, frame=frame)).json()["code"]
    again = await house.join(guest, practice)
    state = await again.until(lambda state: state.legal)
    assert (state.seat, state.room.kind) == (2, "practice")
    for part in ("hand", "trick", "points", "received"):
        assert strings_in(state.view[part]) == strings_in(frames[frame]["view"][part])
    earlier = frames[frame]["view"]["totals"]
    assert any(earlier)
    assert list(state.view["totals"]) == earlier
    assert (await again.send(AskHint(again.new_id()))).facts

    (last,) = await play_out(again)
    totals = [sum(each) for each in zip(earlier, last.view["sheet"]["points"], strict=True)]
    assert (last.view["deal"], list(last.view["totals"])) == (1, totals)
    replayed = f"/rooms/{practice}/matches/{last.room.match}/deals/1"
    same = (await house.get(replayed, guest))["frames"][frame]
    assert (same["hands"], same["view"]["totals"]) == (frames[frame]["hands"], earlier)
    assert await status(house, f"/matches/{last.room.match}", guest) == 404
    assert await status(house, f"/rooms/{practice}/sheets", guest) == 200
    assert await house.get("/me", guest) == before
    assert len((await house.get("/me/matches", guest))["matches"]) == 1
    assert (await house.get(f"/rooms/{practice}/standings", guest))["entries"] == []
    for listing in ("/me/tables", "/me/rooms"):
        assert [room["code"] for room in (await house.get(listing, guest))["rooms"]] == [code]


async def test_only_a_seats_own_turn_can_be_played_again(small_house):
    _, (guest,), (table,) = await small_house.table(people=1, options={"max_deals": 1})
    deal = f"/matches/{(await play_out(table))[0].room.match}/deals/0"
    theirs = own_frames((await small_house.get(deal))["frames"], 1)[0]
    for seat, frame in ((0, theirs), (0, 36), (0, 10**12), (7, 0), (-1, 0)):
        response = await post(small_house, f"{deal}/practice", guest, seat=seat, frame=frame)
        assert response.status_code == 400


@pytest.mark.parametrize("game", ["escoba", "peppa"])
async def test_a_guided_deal_is_one_persons_and_soon_goes(small_house, game):
    house, guest = small_house, await small_house.guest()
    code = (await post(house, "/guided-deals", guest, game=game)).json()["code"]
    table = await house.join(guest, code)
    with refused("not_allowed", "watched"):
        await house.join(await house.guest(), code)
    (end,) = await play_out(table)
    assert (end.room.kind, end.view["deal"]) == ("guided", 0)
    with refused("not_allowed"):
        await table.send(Rematch(table.new_id()))
    await house.leave(table)
    await house.skip(HOUR + 60)
    await house.wait(60)
    assert await house.stored(code) is None


async def test_a_coach_that_is_turned_off_is_told_from_one_that_is_busy(small_house, monkeypatch):
    house = small_house
    _, (guest,), (table,) = await house.table(people=1, options={"max_deals": 1})
    (end,) = await play_out(table)

    async def refusal(path):
        response = await house.http("GET", f"/api/v1/matches/{end.room.match}/{path}?seat=0", guest)
        return response.status_code, response.json()["error"]["code"]

    assert await refusal("coaching") == await refusal("deals/0/review") == (503, "no_coach")
    monkeypatch.setattr("server.bots.pool.REVIEW_PATIENCE", 0)
    monkeypatch.setattr("server.bots.pool.Pool.start", lambda pool: None)
    await house.nodes.pop().stop()
    await house.node(bot_workers=1)
    assert await refusal("coaching") == (503, "unavailable")
