"""QR codes."""

import segno

from protocol.api import Picture
from protocol.errors import Code, Refusal
from server.web.endpoints import Call


def picture(call: Call, path: str) -> Picture:
    call.services.limits.pictures.spend(call.address)
    url = call.link(path)
    try:
        code = segno.make_qr(url, error="m", mask=0)
    except segno.DataOverflowError:
        raise Refusal(Code.BAD_MESSAGE, "this address is too long for a QR code") from None
    return Picture(url, code.svg_data_uri(border=3, light="#fff", omitsize=True))
