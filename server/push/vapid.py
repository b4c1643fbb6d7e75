"""This server's identity to push services (RFC 8292). It is made when first needed, and stored."""

from base64 import urlsafe_b64encode
from functools import lru_cache
from typing import Literal
from urllib.parse import urlsplit

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, PublicFormat

from server.durations import HOUR
from server.networks import is_local
from server.store.base import Store
from server.store.documents import Documents
from server.store.formats import Format
from server.stored import StoredStruct

TOKEN_LASTS = 12 * HOUR
NO_CONTACT = "mailto:nobody@example.org"


class ServerKey(StoredStruct, frozen=True):
    format: Literal[1]
    private_pem: bytes
    public_pem: bytes
    public: str
    """As a browser takes it."""

    def authorization(self, audience: str, site: str, now: float) -> str:
        """A token names a contact. The site is the only one we know, if others can reach it."""
        parts = urlsplit(site)
        is_public = parts.scheme == "https" and not is_local(parts.hostname or "")
        contact = f"https://{parts.hostname}" if is_public else NO_CONTACT
        token = _token(self.private_pem, audience, contact, int(now - now % HOUR + TOKEN_LASTS))
        return f"vapid t={token}, k={self.public}"


SERVER_KEY = Format("vapid", ServerKey)


@lru_cache(maxsize=256)  # So a push service sees one token an hour, and can cache its check.
def _token(private_pem: bytes, audience: str, contact: str, expires: int) -> str:
    return jwt.encode({"aud": audience, "exp": expires, "sub": contact}, private_pem, "ES256")


async def server_key(store: Store) -> ServerKey:
    """If several nodes make one at once, all get the one that was stored first."""
    keys = Documents(store, SERVER_KEY)
    return await keys.get("key") or await keys.create("key", _new_key())


def _new_key() -> ServerKey:
    private = ec.generate_private_key(ec.SECP256R1())
    public = private.public_key()
    point = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return ServerKey(
        1,
        private.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, serialization.NoEncryption()),
        public.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
        urlsafe_b64encode(point).decode().rstrip("="),
    )
