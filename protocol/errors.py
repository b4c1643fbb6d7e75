"""Every error code, and the one exception that carries them."""

from enum import StrEnum


class Code(StrEnum):
    # Moves
    NOT_YOUR_TURN = "not_your_turn"
    STALE_TURN = "stale_turn"
    CARD_NOT_IN_HAND = "card_not_in_hand"
    CAPTURE_REQUIRED = "capture_required"
    BAD_CAPTURE = "bad_capture"
    MUST_FOLLOW_SUIT = "must_follow_suit"
    BAD_LEAD = "bad_lead"
    BAD_PASS = "bad_pass"
    BAD_BUILD = "bad_build"
    BUILD_OWED = "build_owed"
    BAD_DISCARD = "bad_discard"
    # Rooms
    NOT_HOST = "not_host"
    NOT_SEATED = "not_seated"
    NOT_ALLOWED = "not_allowed"
    SEAT_TAKEN = "seat_taken"
    BAD_SEAT = "bad_seat"
    WRONG_PHASE = "wrong_phase"
    ROOM_FULL = "room_full"
    REMOVED = "removed"
    CLOSED = "closed"
    LOCKED = "locked"
    UNKNOWN_PERSON = "unknown_person"
    TOO_MANY_TABLES = "too_many_tables"
    UNKNOWN_ROOM = "unknown_room"
    UNKNOWN_GAME = "unknown_game"
    BAD_OPTION = "bad_option"
    # Records
    UNKNOWN_MATCH = "unknown_match"
    SEALED = "sealed"
    BAD_RECORD = "bad_record"
    BAD_PROOF = "bad_proof"
    NO_COACH = "no_coach"
    # Any request
    UNAUTHORIZED = "unauthorized"
    BANNED = "banned"
    BAD_MESSAGE = "bad_message"
    BAD_NAME = "bad_name"
    NAME_REMOVED = "name_removed"
    TOO_MANY_BLOCKS = "too_many_blocks"
    BAD_ORIGIN = "bad_origin"
    NOT_FOUND = "not_found"
    TOO_LARGE = "too_large"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"


class Refusal(Exception):
    """A request that was not carried out. `message` names the cause, for a person."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
