"""Documents as codes that travel in links, and what chat, mail and Markdown do to them on the way."""

import binascii
import json
import re
import zlib
from itertools import product

from climb.core.documents import MAX_BYTES, Json, check_size, parse_json
from climb.core.errors import Refusal

# The first two letters of a code are zlib's header, at any level of compression.
_BARE_CODE = re.compile(r"""[\s"'`<(\[]*(e[AFJN][\w\s=\\-]+)["'`>)\]]*\s*""", re.ASCII)
_NOISE = re.compile(r"(?m)^[ \t]*(?:>[ \t]*)+|<(?:wbr|br) ?/?>|[\s\\\xad\u200b-\u200f\u2060\ufeff]")
"""Quote marks at the start of a line, line breaks, Markdown's escapes and invisible break points."""
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")
_LAYERS = 3
"""A mail filter escapes a link that was escaped already, and a second filter does it again."""
_LOST_ENDS = ["".join(end) for count in range(4) for end in product("-_", repeat=count)]


def to_code(document: Json) -> str:
    """It ends in a letter or a digit, since autolinkers leave a last `-` or `_` out of a link."""
    text = json.dumps(document, separators=(",", ":"))
    while True:
        packed = binascii.b2a_base64(zlib.compress(text.encode(), 9), newline=False)
        code = packed.translate(_TO_URL).rstrip(b"=").decode()
        if code[-1].isalnum():
            return code
        text += " "


def unescaped(text: str) -> str:
    """Without the escapes of URLs, of HTML, of a mail's source and of mail filters."""
    if re.search("(?i)(?:replay|challenge|design)-(?:25)*3De", text):  # Proofpoint writes `-` for `%`
        text = re.sub("-(?=[0-9A-F]{2})", "%", text)
    if "=3D" in text:
        text = binascii.a2b_qp(text.encode("utf-8", "replace")).decode("utf-8", "replace")
    for _ in range(_LAYERS):
        if "%" not in text and "&" not in text:
            break
        # Few links need these, so start-up does not pay for them.
        from html import unescape
        from urllib.parse import unquote

        # Whole references only, of a length that a character can have: `&copy=1` is a part of a query.
        text = re.sub(r"&#?\w{1,8};", lambda found: unescape(found[0]), unquote(text))
    return text


def codes_in(text: str, key: str) -> list[str]:
    """The code after each `KEY=` in a message, or the message if it is a bare code.

    A code may have been wrapped at any point, so it runs on into any words that follow it.
    """
    check_size(text)
    text = unescaped(text)
    tails = re.split(f"(?i){key}=", _NOISE.sub("", text))[1:]
    if not tails and (bare := _BARE_CODE.fullmatch(text)):
        tails = [_NOISE.sub("", bare[1])]
    return [re.split(r"[^\w-]", tail, maxsplit=1, flags=re.ASCII)[0] for tail in tails]


def from_code(text: str, key: str) -> Json:
    """The document in a code or a link. Markdown may hold the link twice, and cut its label short."""
    content = None
    for code in dict.fromkeys(codes_in(text, key)):
        found = _unpack(code)
        if found and content and found != content:
            raise Refusal("error.many_codes")
        content = found or content
    if content is None:
        raise Refusal("error.bad_code")
    return parse_json(content)


def first_bytes(text: str, key: str, count: int) -> bytes:
    """How the document of the first code in a link begins, even if the code is cut. Empty if it has none."""
    letters = "".join(codes_in(text, key)[:1]).encode()
    packed = binascii.a2b_base64(letters[: len(letters) // 4 * 4].translate(_FROM_URL))
    try:
        return zlib.decompressobj().decompress(packed, count)
    except zlib.error:
        return b""


def _unpack(code: str) -> bytes | None:
    """A zlib stream knows its end and checksum, so it can ignore what follows, and confirm a lost end."""
    for end in _LOST_ENDS:
        letters = (code + end).encode()
        letters = letters[:-1] if len(letters) % 4 == 1 else letters  # Base64 cannot end in a lone letter
        inflater = zlib.decompressobj()
        try:
            # One byte over the limit is enough to refuse a bomb without unpacking it.
            content = inflater.decompress(
                binascii.a2b_base64(letters.translate(_FROM_URL) + b"==="), MAX_BYTES + 1
            )
        except (binascii.Error, zlib.error):
            continue
        check_size(content)
        if inflater.eof:
            return content
    return None
