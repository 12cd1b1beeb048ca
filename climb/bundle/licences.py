"""The notice that goes with the third-party code and fonts in the site."""

import sysconfig
from importlib import metadata
from pathlib import Path

from climb.bundle.runtime import pins

NOTICE = f"""\
Climb Lab runs in the browser on the software below. Only the modules in use are included, and a
few that cannot work in a page are replaced by the stubs in Climb Lab's climb/bundle/slimming.py.

Pyodide {pins.PYODIDE}
    Mozilla Public License 2.0, https://www.mozilla.org/MPL/2.0/
    Source: https://github.com/pyodide/pyodide/tree/{pins.PYODIDE}
Python {pins.LOCK_INFO["python"]}, with the libraries that it incorporates
    Python Software Foundation License, https://docs.python.org/{pins.PYTHON}/license.html
pygame-ce {pins.PYGAME}
    GNU Lesser General Public License 2.1. Source: https://github.com/pygame-community/pygame-ce
    It is a separate module in files/pygame.*.bin (four bytes, then a .tar.xz), and `climb build` can link
    it again from source. The source's docs/licenses folder covers the libraries that it is linked with.
SDL, SDL_image, SDL_mixer, SDL_ttf and NanoSVG
    zlib licence. Copyright Sam Lantinga and Mikko Mononen. https://www.libsdl.org/license.php
FreeType
    FreeType License. Portions of this software are copyright The FreeType Project
    (https://freetype.org). All rights reserved.
With the official runtime, pygame-ce also holds:
    HarfBuzz: "Old MIT" licence. https://github.com/harfbuzz/harfbuzz/blob/main/COPYING
    libjpeg: this software is based in part on the work of the Independent JPEG Group. https://ijg.org
    libpng: PNG Reference Library License. http://www.libpng.org/pub/png/src/libpng-LICENSE.txt
    Ogg and Vorbis: BSD 3-clause licence. Copyright the Xiph.Org Foundation. https://xiph.org/licenses/bsd/
    mpg123: GNU Lesser General Public License 2.1. Source: https://mpg123.org
    libmodplug: public domain. https://modplug-xmms.sourceforge.net
    TiMidity: Artistic License. Copyright Tuukka Toivonen. Its source is in SDL_mixer's.
xz-decompress
    MIT licence. Copyright Steve Sanderson and Igalia, S.L.; XZ Embedded is in the public domain.
Segno's encoder
    BSD 3-clause licence, which follows.
Emscripten {pins.EMSCRIPTEN}'s runtime and C library
    MIT licence. Copyright the Emscripten authors; musl is copyright Rich Felker and others.
    https://github.com/emscripten-core/emscripten/blob/{pins.EMSCRIPTEN}/LICENSE

The fonts are subsets. Their licences, and those of Climb Lab, pygame-ce and Python, follow.
The icon font, Material Design Icons, is under the Apache License 2.0, which follows too.
"""


def _installed(package: str, name: str) -> list[Path]:
    try:
        return [Path(str(file.locate())) for file in metadata.files(package) or () if file.name == name][:1]
    except metadata.PackageNotFoundError:  # a checkout that was never installed
        return []


def licences(fonts: Path) -> str:
    """The texts come from the installed packages, so that none is copied into this project."""
    files = {
        "Climb Lab": _installed("climb-lab", "LICENSE"),
        **{path.stem: [path] for path in sorted((fonts / "licences").iterdir())},
        "pygame-ce": _installed("pygame-ce", "LGPL.txt"),
        "Segno": _installed("segno", "LICENSE"),
        # Playwright, which every build has, carries the plain text of this licence.
        "Apache License 2.0": _installed("playwright", "LICENSE"),
        "Python": [Path(sysconfig.get_path(place), "LICENSE.txt") for place in ("stdlib", "data")],
    }
    sections = [NOTICE]
    for name, candidates in files.items():
        if found := next((path for path in candidates if path.is_file()), None):
            sections.append(f"{'=' * 79}\n{name}\n{'=' * 79}\n{found.read_text('utf-8', errors='replace')}")
    return "\n\n".join(sections)
