"""The site's logo, icons and link preview."""

import io
from pathlib import Path

from climb.bundle.cache import cached_folder, fingerprint
from climb.bundle.packs import Files, read_folder

ACCENT = "#4a41d8"
PAPER = "#f2f3f8"
ICON_SIZES = (180, 192, 512)
PREVIEW_SIZE = (1200, 630)

# Three cards that rise like steps. They keep to the middle, which no launcher's mask cuts off.
_CARDS = "".join(
    f'<rect x="{x}" y="{y}" width="16" height="{74 - y}" rx="4" fill="{fill}"/>'
    for x, y, fill in ((22, 54, "#a3a1ff"), (42, 40, "#ffffff"), (62, 26, "#f7c957"))
)


def logo(corner: int = 22) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true">'
        f'<rect width="100" height="100" rx="{corner}" fill="{ACCENT}"/>{_CARDS}</svg>'
    )


def pictures(fonts: Path, title: str, tagline: str) -> Files:
    """`icon-SIZE.png` for each size, and `preview.png`."""

    def fill(folder: Path) -> None:
        import pygame

        def draw(svg: str, size: int) -> pygame.Surface:
            return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size))

        for size in ICON_SIZES:
            pygame.image.save(draw(logo(corner=0), size), folder / f"icon-{size}.png")
        pygame.font.init()
        preview = pygame.Surface(PREVIEW_SIZE, depth=24)
        preview.fill(ACCENT)
        rows = {
            200: draw(logo(), 380),
            410: pygame.Font(fonts / "bold.ttf", 110).render(title, True, "white"),
            515: pygame.Font(fonts / "text.ttf", 48).render(tagline, True, "#e6e5fd"),
        }
        for middle, row in rows.items():
            preview.blit(row, row.get_rect(center=(preview.width // 2, middle)))
        pygame.image.save(preview, folder / "preview.png")

    return read_folder(
        cached_folder(f"artwork/{fingerprint(Path(__file__).read_bytes(), title, tagline)}", fill)
    )
