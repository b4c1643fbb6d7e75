"""Choosing a guided deal's lessons, in any game. Nothing is remembered but the deal itself."""

from pkgutil import resolve_name

from protocol.lessons import Lesson, Topic
from protocol.moves import Move
from server.bots import quick
from server.bots.guide.course import LEARNER, Course
from server.bots.heuristics import name_of
from server.engine.game import Sight
from server.engine.games import GAMES
from server.engine.match import Match, Rules

COURSES: dict[str, Course] = {
    name: resolve_name(game.course) for name, game in GAMES.items() if game.course
}


def taught_move(sight: Sight) -> Move:
    course = COURSES[sight.game]
    return max(sight.legal, key=lambda move: (course.merit(sight, move), name_of(move)))


def is_taught(sight: Sight, move: Move) -> bool:
    return name_of(move) == name_of(taught_move(sight))


def rivals_move(sight: Sight) -> Move:
    """The yardstick never changes, so the same lessons come up in every release."""
    return quick.greedy(sight, 0)


def lesson_for(match: Match, rules: Rules, seed: bytes) -> Lesson:
    """On the learner's turn. The deal is gone through again, to see what it has taught so far."""
    earlier, _ = Match.start(rules, match.deal.dealer, rules.shuffled(seed))
    taught: list[Topic] = []
    for move in COURSES[rules.game].moves_made(match.deal):
        seat = earlier.to_move()[0]
        if seat == LEARNER:
            taught.append(_next_lesson(earlier.sight(seat), taught).topic)
        earlier, _ = earlier.apply(seat, move)
    return _next_lesson(match.sight(LEARNER), taught)


def _next_lesson(sight: Sight, taught: list[Topic]) -> Lesson:
    course, move = COURSES[sight.game], taught_move(sight)
    spent = course.said_once.intersection(taught)
    topics = course.topics(sight, move)
    topic = next(topic for topic, holds in topics.items() if holds and topic not in spent)
    return Lesson(topic, move, len(taught))


def stars_with(lesson: Lesson, legal: list[Move], stars: tuple[int, ...]) -> tuple[int, ...]:
    """A tap on a card offers its starred move, so the lesson's card must offer the lesson's."""
    own = legal.index(lesson.move)
    return tuple(own if legal[place].card == lesson.move.card else place for place in stars)
