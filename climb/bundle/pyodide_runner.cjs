// Runs one function of job.py in Pyodide. That file and the request are in a folder mounted at /job.

const path = require("node:path");

const [runtime, stdlib, work, job, info] = process.argv.slice(2);

async function main() {
  require(path.join(runtime, "pyodide.js"));
  const pyodide = await globalThis.loadPyodide({
    indexURL: runtime,
    stdLibURL: stdlib,
    lockFileContents: { info: JSON.parse(info), packages: {} },
    // Bytecode without columns is a seventh smaller, and a traceback still has its lines.
    env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/job", work);
  pyodide.FS.chdir("/job");
  pyodide.runPython(`import job, json; job.${job}(json.load(open("request.json")))`);
}

main().catch((error) => {
  console.error(error.message ?? error);
  process.exit(1);
});
