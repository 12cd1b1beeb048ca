"""Compiles pygame-ce, SDL and FreeType into the one WebAssembly module that Pyodide imports."""

import ast
import os
import re
import shutil
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from climb.bundle.runtime import pins
from climb.bundle.tools import run_tool

MODULE = "base.cpython-313-wasm32-emscripten.so"
PYODIDE_ABI = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
# With every symbol hidden, the linker can drop whatever pygame never calls.
COMPILE_FLAGS = ("-O2", "-w", "-DNDEBUG", "-sUSE_SDL=0", "-fvisibility=hidden", "-DDECLSPEC=")
LINK_FLAGS = ("-O1", "-g0", "-Wl,--strip-debug", "-sSIDE_MODULE=2", "-sWASM_BIGINT")

SDL_BACKENDS = {
    ".": (),
    "atomic": (),
    "audio": ("disk", "dummy", "emscripten"),
    "cpuinfo": (),
    "events": (),
    "file": (),
    "filesystem": ("emscripten",),
    "haptic": ("dummy",),
    "hidapi": (),
    "joystick": ("emscripten",),
    "loadso": ("dlopen",),
    "locale": ("emscripten",),
    "misc": ("emscripten",),
    "power": ("emscripten",),
    "render": ("opengles2", "software"),
    "sensor": ("dummy",),
    "stdlib": (),
    "thread": ("generic",),
    "timer": ("unix",),
    "video": ("dummy", "emscripten", "yuv2rgb"),
}
FREETYPE_BASE = ("base", "bbox", "bitmap", "debug", "glyph", "init", "mm", "stroke", "synth", "system")
FREETYPE_MODULES = {
    # folder: its class's type and name. Enough for TrueType and CFF outlines.
    "truetype": "FT_Driver_ClassRec, tt_driver_class",
    "cff": "FT_Driver_ClassRec, cff_driver_class",
    "psaux": "FT_Module_Class, psaux_module_class",
    "psnames": "FT_Module_Class, psnames_module_class",
    "pshinter": "FT_Module_Class, pshinter_module_class",
    "sfnt": "FT_Module_Class, sfnt_module_class",
    "smooth": "FT_Renderer_Class, ft_smooth_renderer_class",
    "raster": "FT_Renderer_Class, ft_raster1_renderer_class",
}


class Unit(NamedTuple):
    source: Path
    flags: tuple[str, ...] = ()


class Recipe:
    """`work` holds the unpacked sources, and `toolchain` Emscripten, Cython and Pyodide's Python version."""

    def __init__(self, work: Path, toolchain: Path) -> None:
        self.work = work
        self.toolchain = toolchain
        self.headers = work / "headers"
        self.sdl, self.ttf, self.image, self.mixer, self.freetype, self.pygame = (
            next(work.glob(f"{name}-[0-9]*/"))
            for name in ("SDL2", "SDL2_ttf", "SDL2_image", "SDL2_mixer", "freetype", "pygame_ce")
        )

    def build(self, stdlib: Path, target: Path) -> None:
        self._write_headers(stdlib)
        # Run alone first: Emscripten sets itself up on its first use.
        self._run("embuilder", "--pic", "build", "libhtml5")
        units = [*self._pygame_units(), *self._freetype_units(), *self._sdl_units()]
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            objects = list(tqdm(pool.map(self._compile, units), total=len(units), unit="file"))
        finally:
            pool.shutdown(cancel_futures=True)
        html5 = Path(self._run("em-config", "CACHE").strip(), "sysroot/lib/wasm32-emscripten/pic/libhtml5.a")
        exports = "-sEXPORTED_FUNCTIONS=_PyInit_base"
        self._run("emcc", *PYODIDE_ABI, *LINK_FLAGS, exports, *objects, html5, "-o", MODULE)
        self._pack(target)

    def _run(self, tool: str, *arguments: str | Path) -> str:
        tools = self.toolchain / "bin"
        path = f"{tools}{os.pathsep}{os.environ['PATH']}"
        return run_tool(tools / tool, *arguments, cwd=self.work, env=os.environ | {"PATH": path})

    def _write_headers(self, stdlib: Path) -> None:
        """Python's headers are portable but for pyconfig.h, whose values Pyodide's library records."""
        shutil.copytree(self.toolchain / f"include/python{pins.PYTHON}", self.headers, dirs_exist_ok=True)
        with zipfile.ZipFile(stdlib) as library:
            record = library.read("_sysconfigdata__emscripten_wasm32-emscripten.py").decode()
        table = next(node for node in ast.walk(ast.parse(record)) if isinstance(node, ast.Dict))
        recorded = {
            key.value: str(value.value)
            for key, value in zip(table.keys, table.values, strict=True)
            if isinstance(key, ast.Constant) and isinstance(value, ast.Constant) and value.value
        }
        config = self.headers / "pyconfig.h"
        macros = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text())))
        lines = [f"#define {macro} {recorded[macro]}" for macro in macros if macro in recorded]
        config.write_text("\n".join(["#pragma once", "#define _GNU_SOURCE 1", *lines, ""]))
        modules = [f"FT_USE_MODULE({entry})\n" for entry in FREETYPE_MODULES.values()]
        (self.headers / "freetype_modules.h").write_text("".join(modules))

    def _sdl_units(self) -> Iterator[Unit]:
        for subsystem, backends in SDL_BACKENDS.items():
            for folder in (".", *backends):
                yield from _units(self.sdl / "src" / subsystem / folder, "*.c", "-fwrapv-pointer")
        yield Unit(self.ttf / "SDL_ttf.c")
        formats = ("-DLOAD_BMP", "-DLOAD_PNG", "-DLOAD_SVG", "-DUSE_STBIMAGE", "-DSDL_IMAGE_SAVE_JPG=0")
        yield from _units(self.image, "IMG*.c", *formats)
        mixer_folders = (self.mixer / "src", self.mixer / "src/codecs")
        for mixer_folder in mixer_folders:
            yield from _units(mixer_folder, "*.c", "-DMUSIC_WAV", *(f"-I{path}" for path in mixer_folders))

    def _freetype_units(self) -> Iterator[Unit]:
        names = [f"base/ft{name}" for name in FREETYPE_BASE] + [f"{name}/{name}" for name in FREETYPE_MODULES]
        flags = ("-DFT2_BUILD_LIBRARY", "-DFT_CONFIG_MODULES_H=<freetype_modules.h>")
        return (Unit(self.freetype / f"src/{name}.c", flags) for name in [*names, "gzip/ftgzip"])

    def _pygame_units(self) -> Iterator[Unit]:
        folder = self.pygame / "src_c"
        major, minor, patch, tag = pins.PYGAME.split(".")
        flags = (
            *("-DBUILD_STATIC=1", f"-I{folder}", f"-I{folder / 'include'}"),
            *(f"-DPG_MAJOR_VERSION={major}", f"-DPG_MINOR_VERSION={minor}"),
            *(f"-DPG_PATCH_VERSION={patch}", f'-DPG_VERSION_TAG=".{tag}"'),
        )
        # In a static build base.c includes nearly all of the other C files.
        for name in ("base.c", "bitmask.c", "rotozoom.c", "SDL_gfx/SDL_gfxPrimitives.c"):
            yield Unit(folder / name, flags)
        for name in ("audio", "mixer", "sdl2", "video"):
            yield Unit(folder / f"cython/pygame/_sdl2/{name}.pyx", flags)

    def _compile(self, unit: Unit) -> Path:
        source = unit.source
        if source.suffix == ".pyx":
            source = source.with_suffix(".c")
            self._run("cython", "-3", unit.source, "-o", source)
        includes = (self.headers, self.ttf, self.image)
        includes_below = (self.sdl, self.mixer, self.freetype)
        search = [f"-I{path}" for path in includes] + [f"-I{path / 'include'}" for path in includes_below]
        # Keeps the temporary folder's name out of the module.
        anonymous = f"-ffile-prefix-map={self.work}=."
        target = source.with_suffix(".o")
        self._run(
            "emcc", *PYODIDE_ABI, *COMPILE_FLAGS, anonymous, *search, *unit.flags, "-c", source, "-o", target
        )
        return target

    def _pack(self, target: Path) -> None:
        package = self.pygame / "src_py"
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(self.work / MODULE, f"pygame/{MODULE}")
            for path in sorted([*package.glob("*.py"), *package.glob("_sdl2/*.py"), *package.glob("*.ttf")]):
                archive.write(path, f"pygame/{path.relative_to(package).as_posix()}")
            archive.write(package / "pygame_icon.bmp", "pygame/pygame_icon.bmp")


def _units(folder: Path, pattern: str, *flags: str) -> list[Unit]:
    return [Unit(source, flags) for source in sorted(folder.glob(pattern))]
