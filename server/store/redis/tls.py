"""TLS to a server that Sentinel or a cluster gives by address, while certificates hold names."""

import ssl
from typing import Any

from redis.asyncio import SSLConnection
from redis.exceptions import ConnectionError as RedisConnectionError


class _Expecting(ssl.SSLContext):
    """Has another context check for that name. redis-py has no option for this."""

    context: ssl.SSLContext
    name: str

    def wrap_bio(self, *streams: Any, **options: Any) -> ssl.SSLObject:
        options["server_hostname"] = self.name
        return self.context.wrap_bio(*streams, **options)


class NamedTlsConnection(SSLConnection):
    """The certificate must be for the address, or for one of the hosts that the URL names."""

    def __init__(self, *, certified_names: tuple[str, ...], **settings: Any) -> None:
        super().__init__(**settings)
        self._certified_names = certified_names

    async def connect_check_health(self, *arguments: Any, **options: Any) -> None:
        if self.is_connected:
            return
        original = self.ssl_context.get()
        names = list(dict.fromkeys((self.host, *self._certified_names)))
        try:
            for name in names:
                expecting = self.ssl_context.context = _Expecting(ssl.PROTOCOL_TLS_CLIENT)
                expecting.context, expecting.name = original, name
                try:
                    await super().connect_check_health(*arguments, **options)
                    return
                except RedisConnectionError as error:
                    is_refused = isinstance(error.__cause__, ssl.SSLCertVerificationError)
                    if name == names[-1] or not is_refused:
                        raise
        finally:
            self.ssl_context.context = original
