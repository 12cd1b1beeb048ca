// Starts Pyodide from bytes that we fetched ourselves. Its own loader shows no progress, needs a server
// and never settles when a file is missing.

import { unpack } from "./downloads.js";
import { release } from "./page.js";

const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
const SITE_PACKAGES = `/lib/python${release.pyodide.python.split(".", 2).join(".")}/site-packages`;

/** Takes a promise for each file's content, and gives Pyodide with every archive unpacked. */
export const startPython = (files) => new Promise((resolve, reject) => boot(files, reject).then(resolve, reject));

/** `import pygame` would compile its module synchronously, which browsers allow only up to some size. */
async function loadSideModule(pyodide, path) {
  await pyodide._module.loadDynamicLibrary(path, { loadAsync: true, nodelete: true }, {});
  // The import finds it loaded by its name, but would still keep a copy of the file in Python's memory.
  pyodide.FS.truncate(path, 0);
}

async function boot({ loader, glue, wasm, library, ...archives }, reject) {
  // With stack switching available, Pyodide 0.29 leaks stack on every asyncio callback until it crashes.
  for (const name of ["Suspending", "Suspender", "promising"]) delete WebAssembly[name];

  // Pyodide would swallow a failure, so it goes straight to our caller, and Pyodide is left waiting.
  const reported = (step) => new Promise((resolve) => step.then(resolve, reject));
  const compiled = reported(wasm.then((code) => WebAssembly.compile(code)));
  const standard = reported(library);
  const contents = reported(Promise.all(Object.values(archives)));
  const decoder = new TextDecoder();
  const [loaderSource, glueSource] = (await Promise.all([loader, glue])).map((bytes) => decoder.decode(bytes));

  // Pyodide's loader runs with these in place of the globals of the same names.
  const standIns = {
    fetch: async () => new Response(EMPTY_ZIP),
    WebAssembly: {
      __proto__: WebAssembly,
      async instantiateStreaming(_, imports) {
        const module = await compiled;
        return { module, instance: await reported(WebAssembly.instantiate(module, imports)) };
      },
    },
  };
  new Function(glueSource)();
  new Function(...Object.keys(standIns), loaderSource)(...Object.values(standIns));

  const pyodide = await globalThis.loadPyodide({
    indexURL: "https://pyodide.invalid/", // never asked: only the stand-in sees it
    lockFileContents: { info: release.pyodide, packages: {} },
    env: { PYTHONPATH: "/assets", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
    async fsInit(FS) {
      unpack(await standard, FS);
      // Python remembers a folder on its path that was missing at its start.
      for (const folder of ["/assets", SITE_PACKAGES]) FS.mkdirTree(folder);
    },
  });
  const paths = (await contents).flatMap((archive) => unpack(archive, pyodide.FS));
  // `importlib.invalidate_caches` would do too, but it imports `importlib.metadata`, which is left out.
  pyodide.pyimport("sys").path_importer_cache.clear();
  for (const path of paths) if (path.endsWith(".so")) await loadSideModule(pyodide, path);
  return pyodide;
}
