"""Hiding a function's name in a link, from people who read it off a projector.

It is not encryption: the link holds all that is needed to read it.
"""

import base64
import hashlib
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

BLOCK = 36  # texts are padded to a multiple of this, so that their length tells nothing
TAG = 3  # bytes in the salt, and in the checksum


def seal(texts: Mapping[str, str], seed: int) -> str:
    text = urlencode(texts).encode()
    padding = -len(text) % BLOCK
    text = text.ljust(len(text) + padding, b"&")
    salt = digest(str(seed).encode() + text, TAG)
    checksum = digest(text, TAG)
    return base64.urlsafe_b64encode(salt + masked(checksum + text, salt)).decode()


def unseal(secret: str) -> dict[str, str]:
    """Raises ValueError if the secret was cut short or changed."""
    data = base64.urlsafe_b64decode(secret)
    plain = masked(data[TAG:], salt=data[:TAG])
    checksum = plain[:TAG]
    text = plain[TAG:]
    if checksum != digest(text, TAG):
        raise ValueError("The secret is damaged.")
    return dict(parse_qsl(text.decode()))


def masked(data: bytes, salt: bytes) -> bytes:
    """Masking twice with the same salt gives the data back."""
    mask = digest(salt, len(data))
    return bytes(byte ^ cover for byte, cover in zip(data, mask, strict=True))


def digest(data: bytes, length: int) -> bytes:
    return hashlib.shake_128(data).digest(length)
