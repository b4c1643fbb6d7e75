"""Room codes: a private room's key, and short enough to read out."""

import re

ALPHABET = "34679ACDEFGHJKMNPQRTWXY"  # Nothing that looks like something else.
LENGTH = 9  # 40.7 bits

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_LINK = re.compile(r"/r/([a-z0-9-]+)", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s\-_.\u2010-\u2015]")


def code_from(entropy: bytes) -> str:
    number = int.from_bytes(entropy)
    return "".join(ALPHABET[number // len(ALPHABET) ** i % len(ALPHABET)] for i in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code as typed, in any case and with spaces or dashes, or in a message with the link."""
    link = _LINK.search(typed)
    code = _SEPARATORS.sub("", link[1] if link else typed).upper()
    return code if _CODE.fullmatch(code) else None
