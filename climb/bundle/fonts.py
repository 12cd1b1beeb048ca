"""Cuts the font packages down to the glyphs that the program uses, for the desktop and the site alike.

pygame can open neither one weight of a variable font nor one face of a collection, so even the desktop
needs this step. It runs once, and its result is kept in the user's cache folder.
"""

import json
import logging
import re
import shutil
from collections.abc import Callable, Sequence
from functools import cache
from importlib import metadata
from itertools import product
from pathlib import Path
from string import ascii_letters
from typing import Any, NamedTuple

from climb import locales
from climb.bundle.cache import cached_folder, fingerprint, report
from climb.registry import specs


class Source(NamedTuple):
    package: str
    file: str
    face: int = 0

    def locate(self, name: str) -> Path:
        return next(
            Path(str(file.locate())) for file in metadata.files(self.package) or () if file.name == name
        )


TEXT = Source("fontpkg-inter", "Inter[opsz,wght].ttf")
ICONS = Source("fonticon-materialdesignicons7", "materialdesignicons-webfont.ttf")
# For languages that the text font does not cover. Face 2 of this collection is Simplified Chinese.
LANGUAGE_FONTS = {"zh": Source("noto-cjk-sans-otc", "NotoSansCJK-Regular.ttc", face=2)}
WEIGHTS = {"text": 440, "bold": 680}

# Enough for most seeds that people type, and for the signs that formulas are made of.
_ALWAYS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "−–—‘’“”•…←↑→↓≈≤≥□"
_LEAST_KERNING = 0.02
_PACKAGE = Path(__file__).parents[1]


def build_fonts() -> Path:
    """The folder of subset fonts, their metrics and their licences."""
    latin = _ALWAYS + "".join(_characters(code) for code in locales.LANGUAGES if code not in LANGUAGE_FONTS)
    parts = [_cached(_build_text, _unique(latin)), _cached(_build_icons, _quoted_words())]
    parts += [_cached(_build_language, code, _unique(_characters(code))) for code in LANGUAGE_FONTS]
    return _cached(_combine, *map(str, parts))


@cache
def spare_font() -> Path:
    """A whole font, for users' own text on the desktop."""
    return LANGUAGE_FONTS["zh"].locate(LANGUAGE_FONTS["zh"].file)


@cache
def icon_names() -> frozenset[str]:
    return frozenset(_open(ICONS).getBestCmap().values())


def _characters(language: str) -> str:
    domains = locales.files(language)
    titles = [text for spec in specs().values() for text in spec.titles.get(language, ())]
    texts = (text for domain in domains for text in locales.messages(language, domain).values())
    return "".join((*titles, *texts))


def _unique(characters: str) -> str:
    return "".join(sorted(set(characters)))


def _quoted_words() -> str:
    """Every string in the source that could name an icon, so that using an icon needs no list."""
    words: set[str] = set()
    words.update(spec.icon for spec in specs().values())
    for folder in (_PACKAGE / "ui", _PACKAGE / "shell", *(spec.folder for spec in specs().values())):
        for file in folder.rglob("*.py"):
            words.update(
                re.findall(r"""(?<=["'])[a-z][a-z0-9-]+(?=["'])""", file.read_text(encoding="utf-8"))
            )
    return " ".join(sorted(words))


def _cached(build: Callable[..., None], *inputs: str) -> Path:
    name = fingerprint(Path(__file__).read_bytes(), build.__name__, *inputs)
    return cached_folder(f"fonts/{name}", lambda folder: build(folder, *inputs))


def _open(source: Source) -> Any:
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    return TTFont(source.locate(source.file), fontNumber=source.face, recalcTimestamp=False)


def _subset(font: Any, characters: str, features: Sequence[str] = ()) -> Any:
    from fontTools import subset

    # The typesetter places glyphs one by one, so layout tables and hints would be dead weight.
    options = subset.Options(layout_features=list(features), hinting=False, name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["GSUB", "BASE", "STAT", "VORG", "vhea", "vmtx"]
    options.drop_tables += [] if features else ["GPOS", "GDEF"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    return font


def _kerning(font: Any) -> dict[str, float]:
    """For the pairs of letters that look gappy without it, such as "To": how many ems closer they sit."""
    names = {char: font.getBestCmap()[ord(char)] for char in ascii_letters}
    lookups = font["GPOS"].table.LookupList.Lookup
    tables = [getattr(table, "ExtSubTable", table) for lookup in lookups for table in lookup.SubTable]
    by_class = [table for table in tables if table.LookupType == 2 and table.Format == 2]
    pairs = {}
    for (first, left), (second, right) in product(names.items(), repeat=2):
        for table in (table for table in by_class if left in table.Coverage.glyphs):
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            value = row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1
            ems = -getattr(value, "XAdvance", 0) / font["head"].unitsPerEm
            if ems > _LEAST_KERNING:
                pairs[first + second] = round(ems, 3)
    return pairs


def _advances(font: Any) -> dict[str, float]:
    """Each character's width in ems."""
    em = font["head"].unitsPerEm
    return {chr(code): round(font["hmtx"][glyph][0] / em, 3) for code, glyph in font.getBestCmap().items()}


def _write_json(file: Path, content: object) -> None:
    file.write_text(json.dumps(content, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


def _build_text(folder: Path, characters: str) -> None:
    from fontTools.varLib.instancer import instantiateVariableFont

    report("Preparing the fonts")
    variable = _subset(_open(TEXT), characters, ["kern"])
    metrics = {}
    for name, weight in WEIGHTS.items():
        font = instantiateVariableFont(variable, {"wght": weight, "opsz": 15})
        metrics[name] = _advances(font)
        metrics.setdefault("kerning", _kerning(font))  # the weights differ too little to need their own
        _subset(font, characters).save(folder / f"{name}.ttf")
    _write_json(folder / "fonts.json", metrics)


def _build_icons(folder: Path, words: str) -> None:
    font, wanted = _open(ICONS), set(words.split())
    icons = {name: chr(code) for code, name in font.getBestCmap().items() if name in wanted}
    _subset(font, "".join(icons.values()))
    # FreeType moves an outline to its left bearing, which this font leaves at 0.
    for name in font.getGlyphOrder():
        glyph = font["glyf"][name]
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = (font["hmtx"][name][0], glyph.xMin)
    font.save(folder / "icons.ttf")
    _write_json(folder / "fonts.json", {"icons": icons})


def _build_language(folder: Path, language: str, characters: str) -> None:
    font = _subset(_open(LANGUAGE_FONTS[language]), "".join(set(characters) - set(_ALWAYS)))
    font.save(folder / f"lang-{language}.otf")
    _write_json(folder / f"lang-{language}.json", _advances(font))


def _combine(folder: Path, *parts: str) -> None:
    metrics = {}
    for file in (file for part in parts for file in Path(part).iterdir()):
        if file.name == "fonts.json":
            metrics.update(json.loads(file.read_text(encoding="utf-8")))
        else:
            shutil.copy(file, folder)
    _write_json(folder / "fonts.json", metrics)
    (folder / "licences").mkdir()
    for source in (TEXT, ICONS, *LANGUAGE_FONTS.values()):
        shutil.copy(source.locate("LICENSE"), folder / "licences" / f"{source.package}.txt")
