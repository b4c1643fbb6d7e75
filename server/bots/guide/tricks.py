"""The guided deals of Peppa Tencia and Hearts."""

from protocol.moves import Card, Move
from server.bots.guide.course import Course, Topics
from server.bots.tricks import OpenTrick
from server.engine.cards import suit
from server.engine.tricks import TrickDeal, TrickSight


def _may_catch_black(trick: OpenTrick, card: Card) -> bool:
    return trick.over_black(card) and trick.pack.black_card not in trick.gone


def _is_clean(trick: OpenTrick, card: Card) -> bool:
    return not trick.pot and not trick.penalty(card)


class TrickCourse(Course):
    seats = 4
    said_once = frozenset({"follow", "unbroken", "broken", "beware_black", "all_penalties"})

    def danger(self, trick: OpenTrick, card: Card) -> int:
        """How glad the learner should be to see the card go."""
        raise NotImplementedError

    def wants_to_win(self, sight: TrickSight, trick: OpenTrick, card: Card) -> bool:
        """Of a card that would go on top."""
        raise NotImplementedError

    def merit(self, sight: TrickSight, move: Move) -> tuple[int, ...]:
        trick, card = OpenTrick(sight), move.card
        if card is None:
            return (sum(self.danger(trick, each) for each in move.passed or ()),)
        if not trick.won_by(card):
            return 1, self.danger(trick, card)
        if self.wants_to_win(sight, trick, card):
            return 2, self.danger(trick, card)
        rivals = trick.rivals(card)
        higher = trick.stronger(card, rivals) if trick.to_come else 0
        risky = card == trick.pack.black_card or (trick.to_come and _may_catch_black(trick, card))
        return 0, not risky, higher > 0, higher - len(rivals), -trick.penalty(card)

    def topics(self, sight: TrickSight, move: Move) -> Topics:
        trick, card = OpenTrick(sight), move.card
        if card is None:
            # The pass comes before any choice, so its lesson can rely on the shuffle.
            return {"pass": True}
        if not trick.cards:
            return self._leading(sight, trick, card)
        if trick.follows(card):
            return self._following(sight, trick, card)
        penalty_suit = suit(card) == trick.pack.penalty_suit
        return {
            "shed_black": card == trick.pack.black_card,
            "breaks": penalty_suit and _awaits_breaking(sight),
            "shed": penalty_suit,
            **_with_no_choice(sight),
            "discard": True,
        }

    def _leading(self, sight: TrickSight, trick: OpenTrick, card: Card) -> Topics:
        rules, rivals = sight.rules, trick.rivals(card)
        higher, penalty_suit = trick.stronger(card, rivals), suit(card) == trick.pack.penalty_suit
        restricted = rules.lead_penalty_suit == "broken"
        return {
            "first_lead": rules.strict_first_trick and not sight.played,
            "unbroken": len(sight.legal) < len(sight.view.hand),
            "broken": restricted and penalty_suit and not _awaits_breaking(sight),
            **_with_no_choice(sight),
            "lead_winner": not higher and self.wants_to_win(sight, trick, card),
            "beware_black": _avoids_black(sight, trick, card),
            "lead_low": 2 * higher > len(rivals),
            "lead": True,
        }

    def _following(self, sight: TrickSight, trick: OpenTrick, card: Card) -> Topics:
        on_top = trick.won_by(card)
        could_win = any(trick.won_by(move.card or "") for move in sight.legal)
        wanted = on_top and self.wants_to_win(sight, trick, card)
        return {
            "shed_black": card == trick.pack.black_card and not on_top,
            "follow": len(sight.legal) < len(sight.view.hand),
            "duck": trick.pot and could_win and not on_top,
            **_with_no_choice(sight),
            "beware_black": _avoids_black(sight, trick, card),
            "win_clean": wanted and not trick.to_come,
            "winner": wanted,
            "overtake": on_top,
            "stay_under": True,
        }

    def moves_made(self, deal: TrickDeal) -> list[Move]:
        passes = [Move(passed=cards) for cards in deal.passes] if deal.leaders else []
        return passes + [Move(card) for card in deal.played]


def _awaits_breaking(sight: TrickSight) -> bool:
    return sight.rules.lead_penalty_suit == "broken" and not sight.rules.broken_by(sight.played)


def _avoids_black(sight: TrickSight, trick: OpenTrick, card: Card) -> bool:
    cards = [move.card or "" for move in sight.legal]
    risky = [each for each in cards if trick.won_by(each) and _may_catch_black(trick, each)]
    return bool(trick.to_come and risky) and card not in risky


def _with_no_choice(sight: TrickSight) -> Topics:
    """Such a turn leaves room for the one rule that a first deal should not try to show."""
    forced = len(sight.legal) == 1
    return {"all_penalties": forced and any(sight.view.penalties), "only_move": forced}


class PeppaCourse(TrickCourse):
    def danger(self, trick: OpenTrick, card: Card) -> int:
        # A high card of a harmless suit wins tricks, so the low ones go first.
        catching = 8 * _may_catch_black(trick, card)
        return 10 * (trick.penalty(card) + catching) - trick.pack.strength[card]

    def wants_to_win(self, sight: TrickSight, trick: OpenTrick, card: Card) -> bool:
        if not trick.to_come:
            return _is_clean(trick, card)
        rivals = trick.rivals(card)
        # With few of its suit left, someone would throw a penalty on it.
        followed = len(rivals) > trick.to_come
        safe = _is_clean(trick, card) and followed and not _may_catch_black(trick, card)
        return safe and not trick.stronger(card, rivals)


class HeartsCourse(TrickCourse):
    def danger(self, trick: OpenTrick, card: Card) -> int:
        catching = 10 * _may_catch_black(trick, card)
        return 3 * trick.penalty(card) + catching + trick.pack.strength[card]

    def wants_to_win(self, sight: TrickSight, trick: OpenTrick, card: Card) -> bool:
        first_trick = 0 < len(sight.played) < sight.seats
        return _is_clean(trick, card) and (first_trick or not trick.to_come)


PEPPA = PeppaCourse(b"first deal 5154")
HEARTS = HeartsCourse(b"first deal 13470")
