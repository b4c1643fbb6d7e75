"""Guided deals, over the wire."""

import asyncio

import pytest

from client_demo.terminal.identity import sign_in
from protocol.messages import AskHint
from server.bots import quick
from server.engine.games import GAMES
from tests.bots.guide.test_lessons import followed
from tests.commands.test_play import ALWAYS_THE_FIRST
from tests.conftest import sobremesa
from tests.web.test_coaching import own_frames, post, with_the_search


async def open_guided(house, game):
    guest = await house.guest()
    code = (await post(house, "/guided-deals", guest, game=game)).json()["code"]
    return guest, code, await house.join(guest, code)


async def turns(table):
    """The state at each of the learner's lessons. The caller moves."""
    while (state := await table.until(lambda now: now.lesson or now.view["sheet"])).lesson:
        yield state


@pytest.mark.parametrize("game", GAMES)
async def test_a_room_gives_the_courses_lessons_and_hints_their_moves(
    small_house, monkeypatch, game
):
    for level in ("easy", "medium"):
        monkeypatch.setattr(quick, level, quick.at_random)
    *_, table = await open_guided(small_house, game)
    given = []
    async for state in turns(table):
        given.append(state.lesson)
        assert (await table.send(AskHint(table.new_id()))).move == state.lesson.move
        await table.move(state, state.lesson.move)
    assert given == [lesson for _, lesson in followed(game)[0]]


async def test_the_lessons_go_on_whichever_node_the_learner_comes_back_to(shared_house):
    house, given = shared_house, []
    nodes = [await house.node() for _ in range(2)]
    guest, code, table = await open_guided(house, "peppa")
    guests = [await house.api(node, guest.token) for node in nodes]
    while state := await anext(turns(table), None):
        given.append(state.lesson)
        await table.move(state, state.lesson.move)
        await house.leave(table)
        table = await house.join(guests[state.lesson.step % 2 - 1], code)
    assert given == [lesson for _, lesson in followed("peppa")[0]]


async def test_the_terminal_plays_a_guided_deal_and_hints_its_lesson(
    small_house, monkeypatch, tmp_path
):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    guest = await small_house.api()
    await sign_in(guest, None)
    code = (await post(small_house, "/guided-deals", guest, game="scopa")).json()["code"]
    link = f"{guest.server}/r/{code}"
    typed, move = b"hint\n" + ALWAYS_THE_FIRST, followed("scopa")[0][0][1].move
    status, out, errors = await asyncio.to_thread(sobremesa, "play", link, given=typed)
    assert (status, errors) == (0, "")
    assert f"Try {move.card} takes {' '.join(move.take)}" in out
    assert "Won by" in out


async def test_a_review_faults_only_the_learners_own_choices(small_house, compiled):
    house, strayed = small_house, []
    await with_the_search(house)
    guest, code, table = await open_guided(house, "peppa")
    async for state in turns(table):
        others = [move for move in state.legal if move != state.lesson.move]
        strayed.append(bool(others) and state.lesson.topic in ("shed", "duck"))
        move = others[0] if strayed[-1] else state.lesson.move
        await table.move(state, move)
    deal = f"/rooms/{code}/matches/{table.state.room.match}/deals/0"
    frames = own_frames((await house.get(deal, guest))["frames"], 0)
    faulted = {note["frame"] for note in (await house.get(f"{deal}/review", guest))["notes"]}
    assert faulted
    assert faulted <= {frame for frame, own in zip(frames, strayed, strict=False) if own}


async def test_a_game_without_a_guided_deal_says_so(small_house, monkeypatch):
    monkeypatch.setattr("server.web.routes.guided.COURSES", {})
    response = await post(small_house, "/guided-deals", await small_house.guest(), game="hearts")
    assert (response.status_code, "Hearts has no guided deal" in response.text) == (404, True)
