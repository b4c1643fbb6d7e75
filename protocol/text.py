"""Rules for what people type."""

import re
import unicodedata

from protocol.errors import Code, Refusal

MAX_NAME = 40

# Control characters, line breaks, and the marks that would reverse the text around a name.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def tidy(text: str) -> str:
    """Safe to show on one line, in a terminal too."""
    return _UNSAFE.sub(" ", text).strip()


def checked_name(name: str) -> str:
    name = name.strip()
    if len(name) > MAX_NAME:
        raise Refusal(Code.BAD_NAME, f"a name can have at most {MAX_NAME} characters")
    if _UNSAFE.search(name):
        raise Refusal(Code.BAD_NAME, "a name cannot contain control characters")
    if all(unicodedata.category(letter) in ("Zs", "Cf", "Mn") for letter in name):
        raise Refusal(Code.BAD_NAME, "a name needs at least one visible character")
    return name
