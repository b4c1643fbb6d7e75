"""How medium makes up its mind: it adds up named considerations, each by its weight.

`python -m training.medium` fits the weights to what hard's search makes of the same moves.
"""

from importlib.resources import files

import msgspec

from protocol.moves import Move

Considerations = dict[str, int]
"""By name, how far each holds for a move. Chances and points are both in hundredths."""

WEIGHTS_FILE = files("server.bots.medium") / "weights.json"
WEIGHTS = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, dict[str, int]])


class Deliberation:
    """One seat's thoughts on one turn. It works out once what all the moves have in common."""

    kind = ""
    """Which of the `WEIGHTS` apply."""

    def consider(self, move: Move) -> Considerations:
        return {}

    def weigh(self, considerations: Considerations) -> int:
        weights = WEIGHTS.get(self.kind, {})
        return sum([weights.get(name, 0) * amount for name, amount in considerations.items()])

    def value(self, move: Move) -> int:
        return self.weigh(self.consider(move))
