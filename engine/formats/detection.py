"""Tells a file's format by its first bytes. The work does not grow with the file."""

from enum import StrEnum

from . import avf, evf, mvf, rawvf_reading, rmv
from .tape import unreadable

# Zip, gzip, RAR and 7z.
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b\x08", b"Rar!", b"7z\xbc\xaf")


class Format(StrEnum):
    AVF = "AVF"
    RMV = "RMV"
    MVF = "MVF"
    EVF = "EVF"
    RAWVF = "RAWVF"


def format_of(data: bytes) -> Format:
    if not data:
        raise unreadable("The file is empty.")
    if data.startswith(_ARCHIVES):
        raise unreadable("This is an archive. Unpack it, and send the replay files in it.")
    if data.startswith(rmv.MAGIC):
        return Format.RMV
    if avf.is_avf(data):
        return Format.AVF
    if mvf.is_mvf(data):
        return Format.MVF
    # EVF has no signature, so it comes after the binary formats that do.
    if evf.is_evf(data):
        return Format.EVF
    if rawvf_reading.is_rawvf(data):
        return Format.RAWVF
    raise unreadable(
        "This is not a replay file in a known format: AVF, RMV, MVF, EVF or RAWVF. If it was"
        " one, its start is cut short or damaged."
    )
