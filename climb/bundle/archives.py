"""Archives that come out the same for the same content, so that their names can be hashes."""

import gzip
import io
import lzma
import tarfile
import zipfile
from collections.abc import Mapping

from climb.bundle.cache import cache_folder, fingerprint, in_cache
from climb.bundle.tools import BuildError
from climb.core.files import write_whole

LONGEST_TAR_NAME = 100


def check_names(files: Mapping[str, bytes]) -> None:
    """The page reads only tar's plainest form."""
    for name in files:
        if len(name) > LONGEST_TAR_NAME or not name.isascii():
            raise BuildError(
                f"cannot pack {name}: a path must be ASCII, and {LONGEST_TAR_NAME} letters at most"
            )


def as_tar(files: Mapping[str, bytes]) -> bytes:
    check_names(files)
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            archive.addfile(member, io.BytesIO(files[name]))
    return content.getvalue()


def from_tar(content: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        return {member.name: file.read() for member in archive if (file := archive.extractfile(member))}


def as_download(content: bytes, xz: bool = False) -> bytes:
    """A label of four bytes, and then a gzip or an xz stream.

    The label also hides gzip's magic bytes, for which itch.io would send `Content-Encoding: gzip`.
    """
    label = b"CLxz" if xz else b"CLgz"
    kept = cache_folder() / "downloads" / fingerprint(label, content)
    if not in_cache(kept):
        # The page's decoder knows only this checksum, and sets the whole dictionary aside at once.
        method = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 23, "pb": 0}
        packed = (
            lzma.compress(content, check=lzma.CHECK_CRC32, filters=[method])
            if xz
            else gzip.compress(content, mtime=0)
        )
        write_whole(kept, label + packed)
    return kept.read_bytes()


def as_zip(files: Mapping[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, files[name], zipfile.ZIP_DEFLATED)
    return content.getvalue()
