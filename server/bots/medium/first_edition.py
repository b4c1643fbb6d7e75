"""The medium of releases 0.1 and 0.2, for a daily challenge that one of them may have opened."""

from functools import partial

from protocol.moves import Card, Move
from server.bots.capture import ESCOBA
from server.bots.heuristics import best_of
from server.bots.tricks import OpenTrick
from server.engine.capture import CaptureSight
from server.engine.cards import suit
from server.engine.game import Sight
from server.engine.peppa_rules import TRICK_POINTS
from server.engine.tricks import TrickSight


def medium(sight: Sight, seed: int) -> Move:
    if isinstance(sight, TrickSight):
        return best_of(sight.legal, partial(_in_peppa, sight), seed)
    assert isinstance(sight, CaptureSight)
    return best_of(sight.legal, partial(_in_escoba, sight), seed)


def _in_escoba(sight: CaptureSight, move: Move) -> int:
    sweepers = ESCOBA.sweepers(sight, move)
    return 2 * (ESCOBA.greedy_value(sight, move) - sweepers) - (sweepers > 0)


def _in_peppa(sight: TrickSight, move: Move) -> int:
    trick = OpenTrick(sight)
    if move.card is None:
        return sum([_passing(trick, sight, card) for card in move.passed or ()])
    card, pack = move.card, trick.pack
    out = trick.rivals(card)
    higher = trick.stronger(card, out)
    penalty, strength = trick.penalty(card), pack.strength[card]
    if not trick.won_by(card):
        exposed = trick.over_black(card) and pack.black_card in out
        return 10 * penalty + (40 if exposed else -strength)
    to_come, danger = trick.to_come, 0
    if to_come and suit(card) == pack.penalty_suit:
        danger = 4 * to_come
    elif to_come and trick.over_black(card) and pack.black_card in out:
        danger = 6 * to_come
    elif to_come and len(out) < 2 * to_come and not trick.gone >= pack.penalty.keys():
        danger = 3 * to_come
    gain = 10 * (TRICK_POINTS - trick.pot - penalty - danger)
    if to_come and higher:
        return gain // (1 + higher) - strength
    return gain - strength


def _passing(trick: OpenTrick, sight: TrickSight, card: Card) -> int:
    pack = trick.pack
    guards = sum(suit(held) == suit(pack.black_card) for held in sight.view.hand)
    if card == pack.black_card:
        return 300 if guards < 4 else 0
    if trick.over_black(card) and guards < 3:
        return 60
    return 10 * max(0, pack.penalty.get(card, 0) - 4) - pack.strength[card]
