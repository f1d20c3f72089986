// Usage: node precompile.mjs FOLDER
// Runs precompile.py on the job in FOLDER, using the Pyodide that is there.
import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// A fixed seed keeps the order of sets, and so the bytecode, the same from build to build.
// Columns for tracebacks are left out, which makes it smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: folder + sep, env });
for (const name of ["loader.py", "precompile.py"]) pyodide.runPython(readFileSync(new URL(name, import.meta.url), "utf8"));

for (const name of ["job", "source.zip"]) pyodide.FS.writeFile(`/${name}`, readFileSync(join(folder, name)));
pyodide.globals.get("precompile")("/job", "/answer");
writeFileSync(join(folder, "answer"), pyodide.FS.readFile("/answer"));
