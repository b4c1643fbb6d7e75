"""An async client. `Api` is the HTTP side; `Api.join` gives a `Table`."""

from urllib.parse import quote, unquote

from .api import Guest, Invite, Name, NewRoom
from .calls import Caller
from .errors import Code, Refusal
from .table import Table


def split_link(link: str) -> tuple[str, str]:
    """The server's address and the room's code."""
    server, marker, rest = link.strip().rpartition("/r/")
    code = rest.partition("?")[0].partition("#")[0].strip("/")
    if not (marker and server and code):
        raise Refusal(Code.UNKNOWN_ROOM, "an invite link looks like http://host:8000/r/CODE")
    return server if "://" in server else f"http://{server}", code


class Api(Caller):
    async def become_guest(self, name: str, program: bool = False) -> Guest:
        """A guest that declares itself a program is marked at the table, and is never rated."""
        guest = await self.call("POST", "/guests", Guest, Name(name, program=program))
        self.token = guest.token
        return guest

    async def host(self, room: NewRoom) -> Invite:
        return await self.call("POST", "/rooms", Invite, room)

    def join(self, code: str) -> Table:
        """Use it with `async with`."""
        # A proxy keeps a room's sockets together by their path, so all must spell it alike.
        path = quote("".join(unquote(code).replace("-", " ").split()).upper() or code, safe="")
        return Table(f"ws{self.server.removeprefix('http')}/ws/v1/{path}", self.token)
