"""The notice that goes with the third-party code and fonts in the site."""

from pathlib import Path


def licences(fonts: Path) -> str:
    return "\n\n".join(path.read_text(encoding="utf-8") for path in sorted((fonts / "licences").iterdir()))
