"""A push service on loopback, and the devices behind it. It shares no code with the sender."""

import asyncio
import json
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()
HANG, CUT = "hang", "cut"


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def point_of(private):
    return private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def decrypt(body, private, auth):
    """One record of `aes128gcm`, with the keys of RFC 8291."""
    salt, record_size, sender, record = body[:16], body[16:20], body[21:86], body[86:]
    assert body[20] == len(sender)
    assert len(record) < int.from_bytes(record_size)
    shared = private.exchange(
        ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender)
    )
    material = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + point_of(private) + sender)
    secret = material.derive(shared)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


@dataclass
class Request:
    headers: dict
    body: bytes
    at: float


class Device:
    def __init__(self, service, server_key):
        self.service = service
        self.server_key = server_key
        self.private, self.auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self.path = f"/send/{secrets.token_urlsafe()}"
        self.requests = []
        self.answers = []
        """Given in turn, and 201 after them. Each is a status with any headers, HANG or CUT."""
        self.subscription = {
            "endpoint": service.origin + self.path,
            "keys": {"p256dh": encoded(point_of(self.private)), "auth": encoded(self.auth)},
        }

    def claims(self, request):
        token, key = request.headers["authorization"].removeprefix("vapid t=").split(", k=")
        assert key == self.server_key
        public = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key))
        unclocked = {"verify_exp": False}
        claims = jwt.decode(token, public, ["ES256"], unclocked, audience=self.service.origin)
        assert 0 < claims["exp"] - request.at <= 24 * 3600
        assert claims["sub"].startswith(("mailto:", "https://"))
        return claims

    def _read(self, request):
        self.claims(request)
        assert request.headers["content-encoding"] == "aes128gcm"
        assert request.headers["ttl"].isdigit()
        assert len(request.headers["topic"]) <= 32
        assert len(request.body) <= 4096
        return json.loads(decrypt(request.body, self.private, self.auth))

    @property
    def messages(self):
        """What each request held. Each is checked as a real service would check it."""
        return [self._read(request) for request in self.requests]

    @property
    def kinds(self):
        return [message["kind"] for message in self.messages]


class PushService:
    def __init__(self, now):
        self._now = now
        self._devices = {}

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.host = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        self.origin = f"http://{self.host}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    def device(self, server_key):
        device = Device(self, server_key)
        self._devices[device.path] = device
        return device

    async def _serve(self, reader, writer):
        try:
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {name.lower(): value for name, value in (s.split(": ", 1) for s in lines)}
            body = await reader.readexactly(int(headers.get("content-length", 0)))
            device = self._devices[first.split()[1]]
            device.requests.append(Request(headers, body, self._now()))
            answer = device.answers.pop(0) if device.answers else "201"
            if answer == HANG:
                await reader.read()
            elif answer != CUT:
                status, *fields = answer.split("\n")
                head = [f"HTTP/1.1 {status} Status", *fields, "Content-Length: 0", "", ""]
                writer.write("\r\n".join(head).encode())
        finally:
            writer.close()
