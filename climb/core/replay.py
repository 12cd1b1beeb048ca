"""A run as a file or a code: its seed, its starting params and its actions."""

import binascii
import json
import re
import zlib
from typing import NamedTuple

from climb.core import documents
from climb.core.documents import MAX_BYTES, Json
from climb.core.options import Params
from climb.errors import Refusal, quote

FORMAT = 1
MAX_ACTIONS = 200_000
MAX_SEED_LENGTH = 64

_KEYS = ("format", "game", "rules", "seed", "params", "actions", "digest")
# The first two letters of a code are zlib's header, at any level of compression.
_BARE_CODE = re.compile(r"e[AFJN][A-Za-z0-9_\s=-]+")
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


def check_seed(seed: Json) -> str:
    text = str(seed) if type(seed) is int else documents.string(seed, "seed")
    if len(text) > MAX_SEED_LENGTH:
        raise Refusal("error.long_seed", value=quote(text), limit=MAX_SEED_LENGTH)
    if re.search("[\ud800-\udfff]", text):
        raise Refusal("error.not_string", where="seed", value=quote(text))
    return text


def check_format(document: Json, newest: int) -> None:
    """Refuse a newer format before its keys, which this version may not know, are looked at."""
    if isinstance(document, dict):
        for key, value in document.items():
            if documents.fold(key) == "format" and documents.whole(value, "format", low=1) > newest:
                raise NewerVersion("error.newer_format", found=value, newest=newest)


def is_code(text: str) -> bool:
    """Whether text is a code, or holds one link to a run, rather than being JSON or a file's name."""
    holds_link = text.count("replay=") == 1 and not text.lstrip().startswith("{")
    return holds_link or _BARE_CODE.fullmatch(text.strip()) is not None


class NewerVersion(Refusal):
    """The data is probably sound, but comes from a later release."""


class Replay(NamedTuple):
    game: str
    seed: str
    params: Params
    actions: tuple[str, ...]
    rules: int = 1
    digest: str | None = None

    def to_json(self) -> dict[str, Json]:
        document = {
            "format": FORMAT,
            "game": self.game,
            "rules": self.rules,
            "seed": self.seed,
            "params": dict(self.params),
            "actions": list(self.actions),
        }
        return document if self.digest is None else document | {"digest": self.digest}

    def to_code(self) -> str:
        packed = zlib.compress(json.dumps(self.to_json(), separators=(",", ":")).encode(), 9)
        return binascii.b2a_base64(packed, newline=False).translate(_TO_URL).rstrip(b"=").decode()

    @classmethod
    def from_json(cls, document: Json) -> "Replay":
        """Checks the form. Whether the game, its params and its actions exist is checked by playing it."""
        check_format(document, FORMAT)
        fields = documents.table(document, _KEYS, "replay", required=("format", "game", "seed", "actions"))
        actions = documents.sequence(fields["actions"], "actions")
        if len(actions) > MAX_ACTIONS:
            raise Refusal("error.many_actions", limit=MAX_ACTIONS)
        params, rules, digest = fields.get("params"), fields.get("rules"), fields.get("digest")
        if not isinstance(params, dict | None):
            raise Refusal("error.not_table", where="params")
        return cls(
            game=documents.fold(documents.string(fields["game"], "game")),
            seed=check_seed(fields["seed"]),
            params=params or {},
            actions=tuple(documents.string(action, "actions") for action in actions),
            # Version 1 rather than the newest, so that a file keeps its meaning after a rebalance.
            rules=1 if rules is None else documents.whole(rules, "rules", low=1),
            digest=None if digest is None else documents.string(digest, "digest").strip().lower(),
        )

    @classmethod
    def from_file(cls, content: bytes | str) -> "Replay":
        """From a file that holds JSON, or else a code or a shared link."""
        text = documents.decode(content).strip()
        return cls.from_code(text) if is_code(text) else cls.from_json(documents.parse_json(text))

    @classmethod
    def from_code(cls, code: str) -> "Replay":
        """From a code or a link to one, even if a message has wrapped its lines or put words around it."""
        if len(code) > MAX_BYTES:
            raise Refusal("error.too_big", megabytes=MAX_BYTES // 1_000_000)
        # A zlib stream knows its own end and checksum, so whatever follows it does no harm.
        letters = re.split(r"[^A-Za-z0-9_-]", "".join(code.rpartition("replay=")[2].split()), maxsplit=1)[0]
        letters = letters[:-1] if len(letters) % 4 == 1 else letters  # Base64 cannot end in a lone letter
        inflater = zlib.decompressobj()
        try:
            packed = binascii.a2b_base64(letters.encode().translate(_FROM_URL) + b"===")
            # One byte over the limit is enough to refuse a bomb without unpacking it.
            content = inflater.decompress(packed, MAX_BYTES + 1)
        except (binascii.Error, zlib.error):
            raise Refusal("error.bad_code") from None
        if len(content) <= MAX_BYTES and not inflater.eof:
            raise Refusal("error.bad_code")
        return cls.from_json(documents.parse_json(content))
