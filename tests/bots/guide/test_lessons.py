"""Lessons, for a learner who follows them and for one who strays."""

import random
from functools import cache
from typing import get_args

import pytest

from protocol.lessons import Topic
from server.bots import quick
from server.bots.guide.course import LEARNER
from server.bots.guide.teaching import COURSES, lesson_for, rivals_move, stars_with
from server.engine.games import GAMES
from server.engine.match import Match, Rules
from tests.bots.guide.truth import is_true
from tests.browser.test_strings import ENGLISH

FISHING = "match sum trail refill last_capture sweep most_cards"
LATIN = "must_capture safe_trail coins sevens velo"
TRICKS = "pass follow duck shed shed_black all_penalties"
BASICS = {
    "escoba": f"{FISHING} {LATIN}".replace("match", "first_capture"),
    "scopa": f"{FISHING} {LATIN} single_first",
    "cassino": f"{FISHING} face groups spades ten_of_diamonds two_of_spades"
    " build multiple_build raise_build take_build",
    "peppa": f"{TRICKS} lead_winner lead_low",
    "hearts": f"{TRICKS} first_lead unbroken breaks",
}
STRAYS = 25

every_game = pytest.mark.parametrize("game", GAMES)


def played(game, choose):
    """Each position of the learner's with its lesson, and the match at the end."""
    course, turns = COURSES[game], []
    rules = Rules.of(game, course.seats, {})
    match, _ = Match.start(rules, course.dealer, rules.shuffled(course.seed))
    while match.to_move():
        # The rivals pass first, as they do when the learner stops to read.
        seat = match.to_move()[-1]
        move = rivals_move(match.sight(seat))
        if seat == LEARNER and not match.deal.is_foregone():
            turns.append((match, lesson_for(match, rules, course.seed)))
            move = choose(*turns[-1])
        match, _ = match.apply(seat, move)
    return turns, match


@cache
def followed(game):
    return played(game, lambda _, lesson: lesson.move)


@cache
def every_turn(game):
    rng = random.Random(game)

    def stray(match, lesson):
        return rng.choice([lesson.move, rng.choice(match.legal(LEARNER))])

    return followed(game)[0] + [turn for _ in range(STRAYS) for turn in played(game, stray)[0]]


def words(topic, game):
    return ENGLISH.get(f"guide.{topic}.{game}") or ENGLISH[f"guide.{topic}"]


@every_game
def test_whoever_follows_the_lessons_meets_every_basic_rule_and_wins(game):
    turns, end = followed(game)
    assert set(BASICS[game].split()) - {lesson.topic for _, lesson in turns} == set()
    assert [lesson.step for _, lesson in turns] == list(range(len(turns)))
    own, *others = map(GAMES[game].merit, end.standing.totals)
    assert own > max(others)


@every_game
def test_a_lesson_is_true_of_its_move_whatever_was_played_before(game):
    for match, lesson in every_turn(game):
        assert lesson.move in match.legal(LEARNER)
        assert is_true(lesson.topic, match, lesson.move), (lesson, match.deal)


@every_game
def test_whoever_follows_the_words_alone_makes_the_move_that_would_be_shown(game):
    for match, lesson in followed(game)[0]:
        if "{card" not in words(lesson.topic, game):
            fitting = [move for move in match.legal(LEARNER) if is_true(lesson.topic, match, move)]
            assert fitting == [lesson.move]


@every_game
def test_a_tap_on_the_lessons_card_offers_the_lessons_move(game):
    for match, lesson in every_turn(game):
        legal, card = match.legal(LEARNER), lesson.move.card
        stars = stars_with(lesson, legal, quick.stars(match.sight(LEARNER)))
        ways = [move for move in legal if card and move.card == card]
        starred = [legal[place] for place in stars if legal[place] in ways]
        assert starred == [lesson.move] * (len(ways) > 1)


@every_game
def test_a_rule_that_is_said_once_is_not_said_again(game):
    said = set()
    for _, lesson in every_turn(game):
        said = said if lesson.step else set()
        assert lesson.topic not in said & COURSES[game].said_once
        said.add(lesson.topic)


def test_every_lesson_has_words():
    assert all(words(lesson.topic, game) for game in GAMES for _, lesson in every_turn(game))
    worded = {key.split(".")[1] for key in ENGLISH if key.startswith("guide.")}
    assert set(get_args(Topic)) - worded == set()
    assert {f"guide.welcome.{game}" for game in COURSES} - ENGLISH.keys() == set()
