"""What was typed, as a move."""

from protocol.messages import State
from protocol.moves import Move


def move_from(typed: str, state: State) -> Move | None:
    """A number from the list, or cards. An illegal move goes to the server, which says why."""
    words = [
        word for word in typed.lower().replace(",", " ").split() if word not in ("pass", "takes")
    ]
    if not words:
        return None
    if len(words) == 1 and words[0].isascii() and words[0].isdigit():
        place = int(words[0][:9]) - 1
        return state.legal[place] if 0 <= place < len(state.legal) else None
    if state.legal[0].passed:
        return Move(passed=tuple(words))
    ways = [move for move in state.legal if move.card == words[0]]
    if len(words) == 1 and ways:
        return ways[0] if len(ways) == 1 else None
    return Move(words[0], tuple(words[1:]))
