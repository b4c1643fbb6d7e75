"""One suite for every store."""

import asyncio
import io
import random

import pytest

from server.store import backup
from server.store.base import Conflict, Repeated, Stored, WholeRecord, Write
from server.store.opening import open_store
from tests.house import eventually


@pytest.fixture(params=["sqlite", "redis", "cluster"])
async def store(request, tmp_path):
    url = None if request.param == "sqlite" else request.getfixturevalue(f"{request.param}_url")
    store = await open_store(url, tmp_path)
    yield store
    await store.close()


async def test_a_record_starts_at_version_one_and_rises(store):
    assert await store.read("k") is None
    first = await store.commit(Write("k", None, b"\x00a"))
    second = await store.commit(Write("k", first, b"\xffb"))
    assert (first, second) == (Stored(1, b"\x00a"), Stored(2, b"\xffb"))
    assert await store.read("k") == second


@pytest.mark.parametrize("base", [None, Stored(2, b"a"), Stored(1, b"another history")])
async def test_a_write_from_the_wrong_base_changes_nothing(store, base):
    first = await store.commit(Write("k", None, b"a", (b"1",)))
    with pytest.raises(Conflict):
        await store.commit(Write("k", base, b"b", (b"2",), receipt="r"))
    assert (await store.read("k"), await store.log("k")) == (first, [b"1"])
    assert await store.receipt("k", "r") is None


async def test_of_many_racing_writes_one_wins(store):
    first = await store.commit(Write("k", None, b""))
    writes = [store.commit(Write("k", first, b"%d" % n, (b"%d" % n,))) for n in range(60)]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    (winner,) = [outcome for outcome in outcomes if not isinstance(outcome, Conflict)]
    assert await store.log("k") == [winner.data]


async def test_a_write_with_a_receipt_happens_once_whatever_its_base(store):
    first = await store.commit(Write("k", None, b"a", receipt="{odd} \n'id'"))
    second = await store.commit(Write("k", first, b"b"))
    for base in (None, second):
        with pytest.raises(Repeated) as repeated:
            await store.commit(Write("k", base, b"c", receipt="{odd} \n'id'"))
        assert repeated.value.version == 1
    assert await store.read("k") == second


async def test_writes_sent_together_each_get_their_own_outcome(store):
    keys = [f"k{n}" for n in range(100)]
    made = (store.commit(Write(key, None, b"a", (b"0",), receipt="r")) for key in keys)
    first = dict(zip(keys, await asyncio.gather(*made), strict=True))
    kinds = [
        lambda key: Write(key, first[key], b"b", (b"1", key.encode()), receipt="s"),
        lambda key: Write(key, first[key], b"b", (b"1",), receipt="r"),
        lambda key: Write(key, None, b"b", (b"1",), receipt="s"),
        lambda key: Write(key, first[key], b"b", (b"1",), clear_log=True),
    ]
    writes = [store.commit(kinds[n % 4](key)) for n, key in enumerate(keys)]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert list(map(type, outcomes)) == [Stored, Repeated, Conflict, Stored] * 25
    for n, key in enumerate(keys):
        assert await store.log(key) == [[b"0", b"1", key.encode()], [b"0"], [b"0"], [b"1"]][n % 4]
        assert await store.receipt(key, "s") == [2, None, None, None][n % 4]
        assert (await store.read(key)).data == [b"b", b"a", b"a", b"b"][n % 4]


async def test_writes_to_one_record_sent_together_happen_in_order(store):
    first, second = Stored(1, b"a"), Stored(2, b"b")
    writes = [
        Write("k", None, b"a", (b"0", b"1"), receipt="r"),
        Write("k", first, b"b", (b"2",), receipt="s"),
        Write("k", second, b"again", (b"again",), receipt="s"),
        Write("k", first, b"late", (b"late", b"late")),
        Write("k", second, b"c", (b"3", b"4")),
    ]
    await store.commit(Write("loads the script", None, b""))
    outcomes = await asyncio.gather(*map(store.commit, writes), return_exceptions=True)
    assert list(map(type, outcomes)) == [Stored, Stored, Repeated, Conflict, Stored]
    assert await store.read("k") == Stored(3, b"c")
    assert await store.log("k") == [b"0", b"1", b"2", b"3", b"4"]


async def test_old_receipts_are_let_go(store):
    receipts = {f"r{version}": version for version in range(1, 20_224)}
    await store.restore(WholeRecord("k", 20_223, b"", [], receipts))
    await store.commit(Write("k", Stored(20_223, b""), b"", receipt="new"))
    found = [await store.receipt("k", name) for name in ("r224", "r225", "new")]
    assert found == [None, 225, 20_224]


async def test_a_log_is_appended_to_sliced_and_cleared(store):
    stored = await store.commit(Write("k", None, b"", (b"0", b"1")))
    stored = await store.commit(Write("k", stored, b"", (b"2",)))
    assert await store.log("k") == [b"0", b"1", b"2"]
    assert (await store.log("k", 1, 1), await store.log("k", 3, 1)) == ([b"1"], [])
    await store.commit(Write("k", stored, b"", (b"new",), clear_log=True))
    assert await store.log("k") == [b"new"]


async def test_deleting_needs_the_latest_version_and_leaves_nothing(store):
    first = await store.commit(Write("k", None, b"a", (b"1",), receipt="r"))
    second = await store.commit(Write("k", first, b"b"))
    with pytest.raises(Conflict):
        await store.delete("k", first)
    await store.delete("k", second)
    assert [part async for part in store.dump()] == []


async def test_rankings_agree_with_a_sorted_list(store):
    rng, model = random.Random(1), {}
    for _ in range(300):
        member = f"m{rng.randrange(60)}"
        if rng.random() < 0.2:
            model.pop(member, None)
            await store.unrank("b", member)
        else:
            model[member] = rng.randint(-4, 4) + rng.choice([0, 0.1])
            await store.rank("b", member, model[member])
    ordered = sorted(model.items(), key=lambda entry: entry[::-1], reverse=True)
    for offset in range(len(ordered) + 2):
        assert await store.page("b", offset, 7) == ordered[offset : offset + 7]
    for member, score in model.items():
        assert await store.score("b", member) == score
        assert await store.count_above("b", score) == sum(s > score for s in model.values())
    await store.drop("b")
    assert (await store.page("b", 0, 5), await store.count_above("b", -9)) == ([], 0)


async def test_a_claimed_reminder_comes_back_unless_it_is_dealt_with(store):
    for key, at in {"done": 10, "dropped": 11, "later": 99}.items():
        await store.remind(key, at)
    assert sorted(await store.claim(20, 30.123456, 10)) == ["done", "dropped"]
    assert await store.claim(29, 39, 10) == []
    await store.reschedule("done", 30.123456, None)
    assert await store.claim(31, 41, 10) == ["dropped"]


async def test_reminders_are_listed_cancelled_and_claimed_a_few_at_a_time(store):
    wanted = {f"k{n}": n for n in range(1100)}
    await asyncio.gather(*(store.remind(key, at) for key, at in wanted.items()))
    await store.cancel_reminder("k0")
    del wanted["k0"]
    assert {key: at async for key, at in store.reminders()} == wanted
    claims = [await store.claim(40, 9999, 16) for _ in range(4)]
    assert list(map(len, claims)) == [16, 16, 8, 0]
    assert {key for claim in claims for key in claim} == {f"k{n}" for n in range(1, 41)}


async def test_a_reminder_set_during_a_claim_survives_it(store):
    await store.remind("k", 10)
    await store.claim(20, 30, 10)
    await store.remind("k", 50)
    await store.reschedule("k", 30, None)
    assert await store.claim(50, 60, 10) == ["k"]


async def test_only_a_successful_commit_is_published(store):
    heard, subscribed = [], asyncio.Event()
    listening = asyncio.create_task(store.listen("node", heard.append, subscribed.set))
    await subscribed.wait()
    for key in "abcdef":  # In a cluster these fall on different masters.
        await store.commit(Write(key, None, b"", channels=("node", "other"), message=key.encode()))
        with pytest.raises(Conflict):
            await store.commit(Write(key, None, b"", channels=("node",), message=b"lost"))
    await eventually(lambda: len(heard) >= 6)
    listening.cancel()
    await asyncio.wait([listening])
    assert sorted(heard) == [key.encode() for key in "abcdef"]


async def test_a_backup_carries_everything_to_another_store(store, tmp_path):
    writes = (
        Write(f"k:{n}", None, b"\xff%d" % n, (b"a", b"b"), receipt=f"r{n}") for n in range(130)
    )
    await asyncio.gather(*map(store.commit, writes))
    await asyncio.gather(*(store.rank(f"b{n % 2}", f"m{n}", n / 7) for n in range(1100)))
    await store.remind("k:7", 70)
    file, other = io.BytesIO(), await open_store(None, tmp_path / "other")
    assert await backup.export(store, file) == await backup.restore(other, file) == 130
    assert await other.read("k:129") == Stored(1, b"\xff129")
    assert (await other.log("k:5"), await other.receipt("k:5", "r5")) == ([b"a", b"b"], 1)
    assert await other.page("b1", 0, 1000) == await store.page("b1", 0, 1000)
    assert await other.claim(70, 80, 10) == ["k:7"]
    await other.close()
