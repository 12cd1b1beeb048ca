"""Fills in the page. Its style and scripts go inline, so a page can never meet another release's."""

import json
import re
from collections.abc import Iterable, Mapping
from html import escape
from itertools import product
from pathlib import Path
from urllib.parse import quote, urljoin

from climb.bundle import artwork
from climb.bundle.packs import PACKAGE
from climb.bundle.runtime.decoder import xz_decoder
from climb.core.documents import Json
from climb.locales import LANGUAGES, Catalogue, game_title, messages
from climb.registry.posters import all_posters

# A wheel carries its own copy of main.py and web/.
SOURCES = PACKAGE / "bundle/site" if (PACKAGE / "bundle/site/web").is_dir() else PACKAGE.parent
WEB = SOURCES / "web"
TEXT = Catalogue()

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.+)";\n', re.MULTILINE)


def join_modules(entry: Path) -> str:
    """A JavaScript module after those it imports, as one script. Their top-level names must all differ."""
    bodies: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in bodies:
            source = entry.with_name(name).read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                add(imported)
            bodies[name] = re.sub(r"(?m)^export ", "", _IMPORT.sub("", source))

    add(entry.name)
    return "\n".join(bodies.values())


def words(games: Iterable[str] = ()) -> dict[str, dict[str, str]]:
    """With each game's name and `how_to_play`, or else its pitch."""
    found = {language: dict(messages(language, "page")) for language in LANGUAGES}
    for game, language in product(games, LANGUAGES):
        t, key = Catalogue(language), f"{game}.how_to_play"
        name, pitch = game_title(t, game)
        found[language] |= {f"page.name.{game}": name, f"page.how.{game}": t(key) if key in t else pitch}
    return found


def _introductions(games: Iterable[str]) -> str:
    """What the loading screen shows of each game. The script unhides one."""
    posters = {
        game: f'<svg viewBox="0 0 180 110" aria-hidden="true">{light}</svg>'
        for game, (light, _) in all_posters(games).items()
    }
    return "\n".join(
        f'<section data-game="{game}" hidden>{posters.get(game, "")}'
        f'<h2 data-text="name.{game}"></h2><p data-text="how.{game}"></p></section>'
        for game in games
    )


def manifest(icons: Mapping[int, str]) -> bytes:
    document = {
        "name": TEXT("page.title"),
        "short_name": TEXT("page.title"),
        "description": TEXT("page.description"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "orientation": "portrait",
        "background_color": artwork.PAPER,
        "theme_color": artwork.PAPER,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, path in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(document, indent=1).encode()


def links(manifest_path: str, touch_icon: str, preview: str, url: str) -> str:
    """The tags that point at other files. Most link previews need `url`, the site's public address."""
    image = urljoin(url.rstrip("/") + "/", preview) if url else preview
    return (
        f'<link rel="manifest" href="{manifest_path}">\n'
        f'<link rel="apple-touch-icon" href="{touch_icon}">\n'
        f'<meta property="og:image" content="{escape(image)}">\n'
        '<meta name="twitter:card" content="summary_large_image">'
    )


def _in_script(value: Json) -> str:
    """A designer's text must not be able to close the script element."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def fill_page(template: str, release: Json, link_tags: str = "", embedded: str = "") -> str:
    values = {
        "description": escape(TEXT("page.description")),
        "background": artwork.PAPER,
        "links": f'<link rel="icon" href="data:image/svg+xml,{quote(artwork.logo())}">\n{link_tags}',
        "style": (WEB / "page.css").read_text(encoding="utf-8"),
        "logo": artwork.logo(),
        "games": _introductions(release.get("games", ())),
        "noscript": "".join(f"<p>{escape(table['page.no_script'])}</p>" for table in words().values()),
        "release": _in_script(release),
        "embedded": embedded,
        "script": f"const XZ_DECODER = {_in_script(xz_decoder())};\n{join_modules(WEB / 'start.js')}",
    }
    return re.sub(r"\{\{site\.(\w+)\}\}", lambda placeholder: values[placeholder[1]], template)
