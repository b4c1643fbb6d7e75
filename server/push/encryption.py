"""A device's keys, and encrypting for them (RFC 8291)."""

from base64 import b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec

from protocol.api import PushKeys
from protocol.errors import Code, Refusal
from server.push.recipient import Subscription
from server.push.vapid import ServerKey

POINT_BYTES, SECRET_BYTES = 65, 16


def checked_keys(keys: PushKeys) -> PushKeys:
    """The keys in base64url, whichever base64 they came in. Raises `Refusal`."""
    point, secret = _decoded(keys.p256dh), _decoded(keys.auth)
    if len(point) != POINT_BYTES or not _is_on_the_curve(point):
        raise Refusal(Code.BAD_MESSAGE, "`p256dh` must be an uncompressed P-256 key, in base64url")
    if len(secret) != SECRET_BYTES:
        raise Refusal(Code.BAD_MESSAGE, f"`auth` must be {SECRET_BYTES} bytes, in base64url")
    return PushKeys(urlsafe_b64encode(point).decode(), urlsafe_b64encode(secret).decode())


def _decoded(text: str) -> bytes:
    bare = text.rstrip("=")
    try:
        return b64decode(bare + "=" * (-len(bare) % 4), "-_", validate=True)
    except ValueError:
        return b""


def _is_on_the_curve(point: bytes) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return True


def encrypted(content: bytes, subscription: Subscription, key: ServerKey) -> bytes:
    """The library's own VAPID header goes unused, because its audience leaves out the port."""
    # It loads pydantic, which a server that sends no message can do without.
    from webpush import WebPush
    from webpush.types import WebPushKeys, WebPushSubscription

    keys = WebPushKeys(p256dh=subscription.p256dh, auth=subscription.auth)
    target = WebPushSubscription.model_validate({"endpoint": "https://unused", "keys": keys})
    message = WebPush(key.private_pem, key.public_pem, "unused").get(content, target)
    return bytes(message.encrypted)
