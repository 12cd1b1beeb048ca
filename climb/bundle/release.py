"""Puts the static site together."""

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from importlib.resources import files as package_files
from pathlib import Path
from typing import NamedTuple

from climb.bundle import artwork, bytecode, page
from climb.bundle.archives import as_download, as_tar
from climb.bundle.cache import fingerprint, prune, report
from climb.bundle.fonts import build_fonts
from climb.bundle.icons import unknown_icons
from climb.bundle.licences import licences
from climb.bundle.packs import FIRST, STUDIO, Files, Shipment, inside_first, read_folder, read_program
from climb.bundle.page import TEXT, WEB
from climb.bundle.pygbag_step import ROOT, run_pygbag
from climb.bundle.runtime import get_runtime, pins
from climb.bundle.smoke_test import smoke_test
from climb.bundle.symbols import RUNTIME_FILES, WASM, trimmed_runtime
from climb.bundle.tools import BuildError
from climb.core.documents import MAX_BYTES, Json
from climb.lab.agents.advisors import outdated_files
from climb.lab.classroom.stamps import STAMPS, coach_stamp
from climb.registry import sound_games, specs, versions
from climb.registry.posters import all_posters

BEFORE_FIRST_FRAME = (*RUNTIME_FILES, "library", "pygame", FIRST)


class Parts(NamedTuple):
    """What a site and a single file are both made of."""

    downloads: Files
    """Compressed, by the names that the page's scripts know."""
    template: str
    fonts: Path
    documents: Mapping[str, Json]
    games: Sequence[str]
    """The first is the headline."""


def build_parts(
    runtime_choice: str = "auto", documents: Mapping[str, Json] | None = None, games: Sequence[str] = ()
) -> Parts:
    """The first of `games` is the one that a bare address opens. Without any, all are shipped."""
    chosen = [specs()[name] for name in games or sound_games()]
    if unknown := [line for spec in chosen for line in unknown_icons(spec)]:
        raise BuildError("\n".join(unknown))
    for game in (game for spec in chosen for game in versions(spec.id).values()):
        for line in outdated_files(game):
            report(line)
    prune("artwork", "bytecode", "checked", "fonts", "downloads", "gzip", "library", "pygbag", "trimmed")
    runtime, fonts = trimmed_runtime(get_runtime(runtime_choice)), build_fonts()
    made = {"climb/registry/posters.json": json.dumps(all_posters(spec.id for spec in chosen)).encode()}
    stamps = {spec.id: coach_stamp(spec.id) for spec in chosen}
    made[f"climb/lab/classroom/{STAMPS}"] = json.dumps(stamps).encode()
    # Only its encoder: the writers would bring much of the standard library along.
    segno = {
        f"segno/{name}": package_files("segno").joinpath(name).read_bytes()
        for name in ("consts.py", "encoder.py")
    }
    made |= {"segno/__init__.py": b"", **segno}
    shipment = Shipment(read_program(chosen) | read_folder(fonts, "fonts/") | made, chosen[0].id)
    library = bytecode.build_library(runtime, shipment.standard_imports())
    compiled = bytecode.compile_files(runtime, library, shipment.files)

    def ready(pack: Files, root: str) -> Files:
        code = {
            root + path.removesuffix(".py") + bytecode.SUFFIX: compiled[path]
            for path in pack
            if path in compiled
        }
        return code | {root + path: content for path, content in pack.items() if path not in compiled}

    packs = shipment.packs()
    first = ready(packs.pop(FIRST), "") | {"main.py": (page.SOURCES / "main.py").read_bytes()}
    app, template = run_pygbag(first, WEB / "index.tmpl", TEXT("page.title"))
    contents = {name: (runtime / file).read_bytes() for name, file in RUNTIME_FILES.items()}
    contents["wasm"] = (library / WASM).read_bytes()
    files = read_folder(library / "files")
    pygame = {path: files.pop(path) for path in list(files) if "/site-packages/" in path}
    # The first load does not carry the class view's zip reader, unless a game has its own use for it.
    outside = (code for path, code in shipment.files.items() if path not in packs[STUDIO])
    is_shared = any(b"zipfile" in code for code in outside)
    zips = {path: files.pop(path) for path in list(files) if "/zipfile/" in path and not is_shared}
    contents |= {"library": as_tar(files), "pygame": as_tar(pygame), FIRST: app}
    later = {name: ready(pack, ROOT) for name, pack in packs.items()}
    later[STUDIO] |= zips
    contents |= {name: as_tar(pack) for name, pack in later.items()}
    smoke_test(contents, chosen[0].id)
    return Parts(
        {name: as_download(content, xz=name in BEFORE_FIRST_FRAME) for name, content in contents.items()},
        template,
        fonts,
        documents or {},
        [spec.id for spec in chosen],
    )


def _hashed(name: str, content: bytes) -> str:
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.{fingerprint(content)[:10]}.{suffix}"


def _release(parts: Parts, single_file: bool, url: str) -> dict[str, Json]:
    """What the page's scripts know about this build."""
    # Not .gz, which some hosts unpack on the way.
    files = {
        name: {
            "path": f"files/{_hashed(f'{name}.bin', content)}",
            "size": len(content),
            "xz": content[2:4] == b"xz",
        }
        for name, content in parts.downloads.items()
    }
    return {
        "files": files,
        "first": BEFORE_FIRST_FRAME,
        "included": inside_first(parts.games[0]),
        "games": parts.games,
        "documents": parts.documents,
        "words": page.words(parts.games),
        "pyodide": pins.LOCK_INFO,
        "maxFileBytes": MAX_BYTES,
        "singleFile": single_file,
        "url": url,
    }


def as_site(parts: Parts, url: str = "") -> Files:
    release = _release(parts, single_file=False, url=url)
    offline = {release["files"][name]["path"]: content for name, content in parts.downloads.items()}

    pictures = artwork.pictures(parts.fonts, TEXT("page.title"), TEXT("page.tagline"))
    preview = pictures.pop("preview.png")
    paths = {name: f"files/{_hashed(name, content)}" for name, content in pictures.items()}
    icons = {size: paths[f"icon-{size}.png"] for size in artwork.ICON_SIZES}
    # An installed app looks for updates at its manifest's first address, so that name never changes.
    offline |= {paths[name]: content for name, content in pictures.items()}
    steady = {"manifest.webmanifest": page.manifest(icons), "preview.png": preview}
    links = page.links("manifest.webmanifest", icons[180], "preview.png", url)

    worker = (WEB / "sw.js").read_text(encoding="utf-8")
    release["id"] = fingerprint(page.fill_page(parts.template, release, links), worker, *steady.values())
    sums = {
        path: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for path, content in offline.items()
    }
    preamble = f"const RELEASE = {json.dumps({'id': release['id'], 'files': sums})};\n\n"
    # In the order of writing: whatever names a file comes after it.
    return (
        offline
        | steady
        | {
            ".nojekyll": b"",
            "licences.txt": licences(parts.fonts).encode(),
            "index.html": page.fill_page(parts.template, release, links).encode(),
            "sw.js": (preamble + worker).encode(),
        }
    )


def as_single_file(parts: Parts, url: str = "") -> Files:
    """One page that holds every download, and so makes no request."""
    blocks = {f"file:{name}": base64.b64encode(content).decode() for name, content in parts.downloads.items()}
    blocks["licences"] = licences(parts.fonts)
    embedded = "\n".join(
        f'<script type="text/plain" id="{name}">{text}</script>' for name, text in blocks.items()
    )
    html = page.fill_page(parts.template, _release(parts, single_file=True, url=url), embedded=embedded)
    return {"index.html": html.encode()}
