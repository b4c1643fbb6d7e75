import json
from pathlib import Path

import msgspec
import pytest

from protocol.moves import Move
from server.bots.heuristics import name_of
from server.commands.replay import replay_file
from server.engine.games import GAMES
from server.engine.match import Rules
from tests.conftest import sobremesa
from tests.house import play_out

EXAMPLES = [
    json.loads(line)
    for path in sorted(Path(__file__).parents[1].glob("examples/*.jsonl"))
    for line in path.read_text().splitlines()
]
ESCOBA = next(case for case in EXAMPLES if case["record"]["game"] == "escoba")
RECORD, RESULT = ESCOBA["record"], ESCOBA["result"]
LINE, PRETTY = json.dumps(RECORD), json.dumps(RECORD, indent=2)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(content, as_json=True):
        path = tmp_path / "record.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status, printed = replay_file(str(path), as_json), capsys.readouterr()
        lines = printed.out.splitlines()
        return status, [
            json.loads(line) for line in lines
        ] if as_json else printed.out + printed.err

    return run


def in_any_order(result):
    if "error" in result:
        return {key: result["error"][key] for key in ("code", "deal", "move")}
    legal = [
        sorted(name_of(msgspec.convert(move, Move)) for move in moves) for moves in result["legal"]
    ]
    return result | {"legal": legal}


@pytest.mark.parametrize("case", EXAMPLES, ids=lambda c: f"{c['record']['game']}: {c['name']}")
def test_every_example_gives_its_result(replay, case):
    status, (result,) = replay(json.dumps(case["record"]))
    assert in_any_order(result) == in_any_order(case["result"])
    assert status == int("error" in case["result"])


def shouted(value):
    if isinstance(value, dict):
        return {key: shouted(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(shouted, value))
    return value.upper() if isinstance(value, str) else value


SAVED = {
    "pretty": PRETTY,
    "BOM and Windows line ends": "\ufeff" + PRETTY.replace("\n", "\r\n"),
    "UTF-16": PRETTY.encode("utf-16"),
    "blank lines": f"\n\n{LINE}\n \n",
    "upper case": json.dumps(shouted(RECORD)),
    "in a list": f"[{LINE}]",
}


@pytest.mark.parametrize("how", SAVED)
def test_a_record_is_read_as_people_save_it(replay, how):
    assert replay(SAVED[how]) == (0, [RESULT])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the input is empty"),
        (LINE[:200], "line 1, column"),
        (f"{PRETTY}\n{PRETTY}", f"line {len(PRETTY.splitlines()) + 1}, column 1: not JSON"),
        ("[]", "Expected `object`, got `array`"),
        (f"[{'0,' * 100_000}0]", "Expected `object`, got `array`"),
        (PRETTY.replace('"seats": 2', '"seats": two'), "line 4, column 12: not JSON"),
        (LINE.replace('"seats": 2', '"seats": "2"'), "Expected `int`, got `str` - at `$.seats`"),
        (LINE.replace('"format": 1', '"format": 2'), "format 2 needs a newer Sobremesa"),
        (LINE.replace('"7o"', '"7x"', 1), "the deck lacks 7o"),
        (LINE.replace('"first_dealer": 1', '"first_dealer": 2'), "first_dealer must be 0 to 1"),
        (b'{"names": ["Jos\xe9"]}', "line 1: this is not UTF-8"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(12),
)
def test_what_cannot_be_read_gets_its_place_and_cause(replay, content, cause):
    status, (result,) = replay(content)
    assert (status, result["error"]["code"]) == (1, "bad_record")
    assert cause in result["error"]["message"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n", "\n\ufeff"])
def test_records_are_read_one_a_line_however_the_file_was_saved(replay, encoding, end):
    line = json.dumps(RECORD | {"names": ["José\u2028", "Dos"]}, ensure_ascii=False)
    assert replay(f"{line}{end}{line}{end}".encode(encoding)) == (0, [RESULT, RESULT])


@pytest.mark.parametrize("bad", [LINE[:99], "a note", "{}"], ids=range(3))
@pytest.mark.parametrize("place", range(3))
def test_a_bad_line_is_named_and_hides_no_other(replay, bad, place):
    lines = [LINE, LINE]
    lines.insert(place, bad)
    status, results = replay("\n".join(lines))
    assert results.pop(place)["error"]["message"].startswith(f"line {place + 1}")
    assert (status, results) == (1, [RESULT, RESULT])


def with_a_lone_surrogate(value):
    """The value once for each of its keys and strings, with that one spoiled."""
    if isinstance(value, str):
        yield value + "\ud800"
    elif isinstance(value, list) and value:
        yield from ([spoiled, *value[1:]] for spoiled in with_a_lone_surrogate(value[0]))
    elif isinstance(value, dict):
        for key, each in value.items():
            yield value | {key + "\ud800": each}
            yield from (value | {key: spoiled} for spoiled in with_a_lone_surrogate(each))


@pytest.mark.parametrize("game", GAMES)
def test_a_lone_surrogate_anywhere_costs_at_most_its_own_record(replay, game):
    record = next(case["record"] for case in EXAMPLES if case["record"]["game"] == game)
    deal = record["deals"][0] | {"moves": record["deals"][0]["moves"][:1]}
    options = Rules.of(game, record["seats"], record.get("options", {})).options
    record = record | {"options": options, "names": ["Uno"], "deals": [deal]}
    proven = record | {"deals": [deal | {"seed": "00" * 32, "commitment": "0"}]}
    for whole in (record, proven):
        for spoiled in with_a_lone_surrogate(whole):
            content = f"{json.dumps(spoiled)}\n{LINE}"
            assert replay(content)[1][1:] == [RESULT]
            assert "Won by" in replay(content, as_json=False)[1]


def test_a_lone_surrogate_in_an_option_is_a_bad_option(replay):
    _, (result,) = replay(json.dumps(RECORD | {"options": {"sevens": "\ud800"}}))
    assert result["error"]["code"] == "bad_option"


def test_records_come_on_standard_input_and_a_bad_one_does_not_hide_the_next():
    status, out, _ = sobremesa("replay", "-", "--json", given=f"{LINE[:99]}\n{LINE}\n".encode())
    bad, good = map(json.loads, out.splitlines())
    assert (status, bad["error"]["code"], good) == (1, "bad_record", RESULT)


def test_a_missing_file_is_one_line():
    cause = "sobremesa: cannot read nothing.json: No such file or directory\n"
    assert sobremesa("replay", "nothing.json") == (1, "", cause)


def test_a_match_is_told_to_a_person_and_names_cannot_work_the_terminal(replay):
    status, told = replay(json.dumps(RECORD | {"names": ["\x1b[2JUno", "Dos"]}), as_json=False)
    assert (status, "\x1b" in told) == (0, False)
    assert "Uno plays 7b and takes 8e" in told
    assert told.splitlines()[-1].startswith("Won by")


async def test_both_halves_of_a_shuffles_proof_are_checked(small_house, replay):
    _, _, (table,) = await small_house.table(people=1, options={"max_deals": 1})
    (end,) = await play_out(table)
    record = await small_house.get(f"/matches/{end.room.match}")
    assert "Shuffle verified" in replay(json.dumps(record), as_json=False)[1]
    (deal,) = record["deals"]
    for forged, cause in [
        ({"commitment": "0" * 64}, "does not match the commitment"),
        ({"deck": deal["deck"][::-1]}, "does not give this deck"),
    ]:
        _, (result,) = replay(json.dumps(record | {"deals": [deal | forged]}))
        assert result["error"]["code"] == "bad_proof"
        assert cause in result["error"]["message"]
