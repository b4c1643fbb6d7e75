"""The coach of Escoba and Scopa."""

from protocol.moves import Move
from server.bots.coach import fishing
from server.bots.coach.fishing_reasons import FishingCoach
from server.engine.capture import CaptureDeal, CaptureSight
from server.engine.cards import COINS, LATIN, RANK, SIETE_DE_VELO, suit, total, without
from server.engine.escoba import Escoba
from server.engine.scopa import RE_BELLO, Scopa

ONE_OF_EACH_RANK = tuple(card for card in LATIN if suit(card) == COINS)
OTHER_SEVENS = {card: 0.3 for card in LATIN if RANK[card] == 7 and card != SIETE_DE_VELO}


class CaptureCoach(FishingCoach):
    def __init__(self, game: type[CaptureDeal]) -> None:
        self._game = game

    def aftermath(self, sight: CaptureSight, move: Move) -> fishing.Aftermath:
        view = sight.view
        left = without(view.table, move.take) if move.take else (*view.table, move.card or "")
        takes = {RANK[card]: sight.options.captures(card, left) for card in ONE_OF_EACH_RANK}
        seen = (*view.hand, *sight.opening, *(play.card for play in sight.plays))
        clearers = [card for card in ONE_OF_EACH_RANK if len(left) in map(len, takes[RANK[card]])]
        clearing = {RANK[card] for card in clearers if sight.options.can_sweep(card)}
        prizes = {SIETE_DE_VELO: 1.3} | ({RE_BELLO: 1.0} if sight.re_bello else {})
        return fishing.Aftermath(
            view=view,
            seat=sight.seat,
            move=move,
            could_capture=any(each.take for each in sight.legal),
            can_sweep=sight.options.can_sweep(move.card or ""),
            left=left,
            total=total(left),
            reach={rank: set[str]().union(*ways) for rank, ways in takes.items()},
            clearing=clearing,
            taking_all={RANK[card] for card in clearers} - clearing,
            unseen=without(LATIN, seen),
            hand_size=sight.hand_size,
            prizes=prizes | OTHER_SEVENS,
            counted_suit=COINS,
            last_card_sweeps=self._game.last_card_sweeps,
        )


ESCOBA = CaptureCoach(Escoba)
SCOPA = CaptureCoach(Scopa)
