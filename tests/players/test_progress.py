"""A guest's record agrees with their history, and their accuracy with the coach."""

import random
from collections import Counter

from protocol import messages
from server.commands.backup import import_from
from server.durations import DAY
from server.engine.match import Rules
from server.players.progress import MOST_REVIEWED
from server.players.summary import PlayerResult
from server.settings import StoreSettings
from server.store import backup
from tests.house import play_out
from tests.players.moderated import player_of
from tests.players.remembered import remember, remember_solo
from tests.web.test_coaching import with_the_search

ONE_DEAL = {"max_deals": 1}
LEVELS = ("easy", "medium", "hard")
COLUMNS = {"won": "won", "drew": "drawn", "lost": "lost"}
TABLES = (
    Rules.of("escoba", 2, {}),
    Rules.of("escoba", 3, {}),
    Rules.of("scopa", 4, {"teams": True}),
    Rules.of("hearts", 4, {}),
)


async def history(house, guest):
    matches, offset = [], 0
    while offset is not None:
        page = await house.get(f"/me/matches?offset={offset}", guest)
        matches, offset = matches + page["matches"], page["next"]
    return matches


async def records(house, guest):
    """The counts that are not zero, by game, level and outcome."""
    games = (await house.get("/me/progress", guest))["games"]
    return {
        (game, record["level"], outcome): record[column]
        for game, progress in games.items()
        for record in progress["records"]
        for outcome, column in COLUMNS.items()
        if record[column]
    }


async def chart(house, guest):
    games = (await house.get("/me/progress", guest))["games"]
    return [(each["match"], each["accuracy"]) for g in games.values() for each in g["reviewed"]]


def random_results(chance, seats, players):
    """Mostly bots of one level. People sit anywhere, and some leave or take over a seat."""
    usual = chance.choice(LEVELS)
    levels = [usual if chance.random() < 0.85 else chance.choice(LEVELS) for _ in range(seats)]
    results = [PlayerResult("Bot", chance.choice(list(COLUMNS)), bot=level) for level in levels]
    for player in players:
        if chance.random() < 0.6:
            seat = chance.randrange(seats)
            before = results[seat]
            results[seat] = PlayerResult(
                "",
                before.outcome,
                player,
                took_over_from=(PlayerResult("", "left", before.player),) if before.player else (),
                bot_finished=chance.random() < 0.15,
            )
    return results


def level_in(match):
    """What a reader of the history would say that the match was played against."""
    seat, players = match["seat"], match["players"]
    if players[seat]["played_on_by"] or players[seat]["took_over_from"]:
        return None
    sides = 2 if match["options"].get("teams") else len(players)
    first, *others = (who["bot"] for n, who in enumerate(players) if (n - seat) % sides)
    return first if all(level == first for level in others) else None


async def check_record(house, guest):
    matches = await history(house, guest)
    assert [each["against"] for each in matches] == list(map(level_in, matches))
    counted = Counter((m["game"], m["against"], m["outcome"]) for m in matches if m["against"])
    assert await records(house, guest) == counted
    return counted.total()


async def test_the_record_is_what_the_history_adds_up_to_as_matches_come_and_go(house):
    await house.node(history_days=30)
    chance, guests = random.Random(1), [await house.guest(name) for name in ("Ana", "Bea")]
    for _ in range(2):
        await house.skip(20 * DAY)
        for _ in range(60):
            rules = chance.choice(TABLES)
            await remember(
                house, rules, random_results(chance, rules.seats, map(player_of, guests))
            )
    before = [await check_record(house, guest) for guest in guests]
    assert min(before) > 20

    await house.http("DELETE", "/api/v1/me", guests[1])
    assert await check_record(house, guests[0]) == before[0]
    await house.skip(15 * DAY)
    assert 0 < await check_record(house, guests[0]) < before[0]


async def test_a_match_counts_against_the_opponents_level_whoever_the_partner_is(house):
    _, (guest,), (table,) = await house.table(
        "scopa", 4, people=1, start=False, options=ONE_DEAL | {"teams": True}
    )
    for seat, level in enumerate(("easy", "medium", "easy"), 1):
        await table.send(messages.AddBot(table.new_id(), seat, level))
    await table.start()
    (end,) = await play_out(table)
    assert await records(house, guest) == {("scopa", "easy", end.room.result[0].outcome): 1}
    assert await records(house, await house.guest()) == {}


async def assessed(house, match, seat, guest):
    """The accuracy that the coach's summary shows."""
    found = (await house.get(f"/matches/{match}/coaching?seat={seat}", guest))["assessment"]
    return found["accurate"] / found["decisions"]


async def test_the_chart_has_what_the_review_says_of_ones_own_seat_and_nothing_else(
    house, compiled
):
    await with_the_search(house)
    _, guests, tables = await house.table(options=ONE_DEAL)
    end, _ = await play_out(*tables)
    match, stranger = end.room.match, await house.guest()
    shares = [await assessed(house, match, 1 - seat, guest) for seat, guest in enumerate(guests)]
    await assessed(house, match, 0, stranger)
    assert shares[0] != shares[1]
    assert [await chart(house, each) for each in (*guests, stranger)] == [[], [], []]

    for seat, guest in enumerate(guests):
        share = await assessed(house, match, seat, guest)
        await assessed(house, match, 1 - seat, guest)
        assert await chart(house, guest) == [(match, share)]
        assert [each["accuracy"] for each in await history(house, guest)] == [share]
    assert (await house.get(f"/matches/{match}/summary", stranger))["accuracy"] is None

    await house.http("DELETE", "/api/v1/me", guests[0])
    kept = await house.services.history.summary(match)
    assert [result.accuracy for result in kept.results] == [None, shares[0]]


async def test_whoever_takes_over_a_bots_seat_is_not_credited_with_its_play(small_house, compiled):
    house = small_house
    await with_the_search(house)
    options = ONE_DEAL | {"teams": True}
    code, (host,), (table,) = await house.table(seats=4, people=1, options=options)
    late = await house.guest()
    partner = await house.join(late, code)
    await table.send(messages.GiveSeat(table.new_id(), seat=2, person=partner.state.person))
    end, _ = await play_out(table, partner)
    await assessed(house, end.room.match, 2, late)
    assert [each["seat"] for each in await history(house, late)] == [2]
    assert (await house.get("/me/progress", late))["games"] == {}
    assert sum((await records(house, host)).values()) == 1


async def test_the_chart_has_the_latest_reviewed_matches_oldest_first(small_house):
    house, guest = small_house, await small_house.guest()
    reviewed = [
        (await remember_solo(house, guest, "easy", accuracy=accuracy), accuracy)
        for accuracy in (n % 5 / 4 for n in range(MOST_REVIEWED + 2))
    ]
    await remember_solo(house, guest, "easy")
    assert await chart(house, guest) == reviewed[2:]


async def test_a_backup_has_the_record_and_the_chart(open_house, tmp_path, monkeypatch):
    monkeypatch.setattr("server.logs.configure", lambda level: None)
    old, new, file = open_house(None), open_house(None), tmp_path / "backup.jsonl"
    guest = await old.guest()
    match = await remember_solo(old, guest, "hard", accuracy=0.75)
    with file.open("wb") as target:
        await backup.export(old.services.store, target)
    await import_from(str(file), StoreSettings(data=tmp_path / "data-1"), overwrite=False)
    assert await records(new, guest) == {("escoba", "hard", "won"): 1}
    assert await chart(new, guest) == [(match, 0.75)]
