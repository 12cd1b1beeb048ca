// Starts Pyodide from bytes that we fetched ourselves. Its own loader shows no progress, needs a server
// and never settles when a file is missing.

import { unpack } from "./downloads.js";
import { release } from "./page.js";

const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** `files` holds a promise for each file's content. Python is ready when every archive is unpacked. */
export async function startPython({ loader, glue, wasm, ...archives }) {
  // With stack switching available, Pyodide 0.29 leaks stack on every asyncio callback until it crashes.
  for (const name of ["Suspending", "Suspender", "promising"]) delete WebAssembly[name];

  const source = async (file) => new TextDecoder().decode(await file);
  const compiled = wasm.then((bytes) => WebAssembly.compile(bytes));
  let abandon;
  const abandoned = new Promise((_, reject) => (abandon = reject));
  compiled.catch(abandon);

  // Pyodide's loader runs with these in place of the globals of the same names.
  const standIns = {
    fetch: async () => new Response(EMPTY_ZIP),
    WebAssembly: {
      __proto__: WebAssembly,
      async instantiateStreaming(_, imports) {
        const module = await compiled;
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(abandon);
        return { module, instance: await instance };
      },
    },
  };
  new Function(await source(glue))();
  new Function(...Object.keys(standIns), await source(loader))(...Object.values(standIns));

  const paths = [];
  const loading = globalThis.loadPyodide({
    indexURL: "https://pyodide.invalid/", // never asked: only the stand-in sees it
    lockFileContents: { info: release.pyodide, packages: {} },
    env: { PYTHONPATH: "/assets", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
    async fsInit(FS) {
      for (const archive of Object.values(archives)) paths.push(...unpack(await archive, FS));
    },
  });
  const pyodide = await Promise.race([loading, abandoned]);
  // `import pygame` would compile its module synchronously, which browsers allow only up to some size.
  for (const path of paths) if (path.endsWith(".so")) await pyodide._api.loadDynlib(path);
  return pyodide;
}
