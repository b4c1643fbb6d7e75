"""Which names are allowed, and which look alike."""

import pytest

from protocol.errors import Refusal
from protocol.text import checked_name
from server.names import disguises, skeleton


@pytest.mark.parametrize(
    "name",
    ["", " ", "\u3164", "\uffa0", "\u115f\u1160", "\u2800", "\u200b\u00a0", "\u034f", "\ufe0f",
     "\U000e0041", "\U0001d159", "\u20dd", "\u17b4", "\u3164 \u2800\u200d"],
)  # fmt: skip
def test_a_name_with_nothing_visible_is_refused(name):
    with pytest.raises(Refusal, match="visible"):
        checked_name(name)


@pytest.mark.parametrize("name", ["Zoë", "李", "민수", "محمد", "👩‍👩‍👧", "❤️", "7", "."])
def test_a_name_in_any_script_is_allowed(name):
    assert checked_name(name) == name


@pytest.mark.parametrize(
    ("name", "lookalike"),
    [
        ("Ana", "Ana\u200b"),
        ("Ana", "A\u3164na"),
        ("Ana", "Ana\u2800"),
        ("Ana", "\u0410n\u0430"),
        ("Ana", "Ａｎａ"),
        ("Ana", "𝐀𝐧𝐚"),
        ("Maria", "MARIA"),
        ("Maria", "maria"),
        ("Zoë", "Zoe\u0308"),
        ("Lola", "LoIa"),
        ("Lola", "L01a"),
        ("Tom", "Torn"),
        ("Ana Paz", "Ana \u00a0Paz"),
        ("Вера", "Bepa"),
        ("علی", "على"),
    ],
)
def test_names_that_look_alike_have_one_skeleton(name, lookalike):
    assert skeleton(name) == skeleton(lookalike)


def test_names_that_look_different_have_different_skeletons():
    names = ["Ana", "Anna", "Ada", "Ana 2", "Ana 3", "Zoë", "Zoe", "李", "季", "🙂", "🙃", "Иван"]
    assert len(set(map(skeleton, names))) == len(names)


@pytest.mark.parametrize(
    ("original", "name"),
    [
        *(("Rude", name) for name in ("Rude.", "_rude_", "R.u.d.e", "R u d e", "Rude2", "Rúde")),
        *(("Rude", name) for name in ("xxRudexx", "Ru&de", "Ru7de", "RUD\u0415!")),
        *(("Bad", name) for name in ("Bad.", "B-a-d", "Bad 1", "Bad%")),
        ("Rude.", "Rude"),
        ("Fool", "F00l."),
        ("🖕", "🖕."),
    ],
)
def test_a_name_with_something_added_is_a_disguise(original, name):
    assert disguises(name, skeleton(original))


@pytest.mark.parametrize(
    ("original", "name"),
    [("Rude", "Ruben"), ("Rude Ana", "Ana"), ("Bad", "Sinbad"), ("🖕", "🌻"), ("🖕", "Ana")],
)
def test_another_name_is_no_disguise(original, name):
    assert not disguises(name, skeleton(original))
