"""The yardstick for start-up: the simplest page that draws with an unmodified Pyodide and pygame-ce."""

import json
import shutil

from climb.bundle.runtime import pins

PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<canvas id="canvas"></canvas>
<script src="pyodide.js"></script>
<script type="module">
const wheel = fetch("pygame.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await wheel, "zip", { extractDir: "/lib/python%s/site-packages" });
pyodide.canvas.setCanvas2D(canvas);
pyodide.runPython(`
import pygame
pygame.display.init()
pygame.font.init()
window = pygame.display.set_mode((480, 720))
window.blit(pygame.font.Font(None, 40).render("Hello", True, "white"), (0, 0))
pygame.display.flip()
`);
performance.mark("first-frame");
</script>
"""


def write_stock_page(runtime, folder):
    shutil.copytree(runtime, folder)
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": pins.LOCK_INFO, "packages": {}}))
    (folder / "index.html").write_text(PAGE % pins.PYTHON)
