// Usage: node precompile.mjs FOLDER ZIP...
// Replaces the source in each zip with bytecode, using the Pyodide that is in FOLDER.
import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...zips] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// A fixed seed keeps the order of sets, and so the bytecode, the same from build to build.
const pyodide = await loadPyodide({ indexURL: folder + sep, env: { PYTHONHASHSEED: "0" } });
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));

for (const name of zips) {
  pyodide.FS.writeFile("/source.zip", readFileSync(join(folder, name)));
  pyodide.globals.get("precompile")("/source.zip", "/compiled.zip");
  writeFileSync(join(folder, name), pyodide.FS.readFile("/compiled.zip"));
}
