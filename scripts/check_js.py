"""Runs Biome and tsc on the page's JavaScript. Arguments, such as --write, go to Biome.

biome.json lists the files that are older than these checks. tsc cannot skip a file that another
imports, so its findings in those files are dropped here.
"""

import json
import subprocess
import sys
from pathlib import Path

TOOLS = ("@biomejs/biome@2.6.11", "typescript@6.0.3")
FOLDER = Path(sys.prefix) / "javascript"


def install() -> None:
    stamp = FOLDER / "installed"
    if not stamp.exists() or stamp.read_text().split() != list(TOOLS):
        options = ["--prefix", str(FOLDER), "--no-save", "--no-audit", "--no-fund", "--silent"]
        subprocess.run(["npm", "install", *options, *TOOLS], check=True)
        stamp.write_text(" ".join(TOOLS))


def type_faults(tsc: Path) -> list[str]:
    patterns = json.loads(Path("biome.json").read_text())["files"]["includes"]
    unchecked = {pattern[1:] for pattern in patterns if pattern.startswith("!")}
    ran = subprocess.run([tsc, "--checkJs", "--pretty", "false"], capture_output=True, text=True)
    if ran.returncode and not ran.stdout:
        return [ran.stderr]
    faults = ran.stdout.replace("\n ", " ").splitlines()
    paths = (fault.partition("(")[0] for fault in faults)
    return [
        fault
        for fault, path in zip(faults, paths, strict=True)
        if path not in unchecked and "/vendor/" not in path
    ]


def main() -> int:
    install()
    tools = FOLDER / "node_modules" / ".bin"
    biome = subprocess.run([tools / "biome", "check", "--error-on-warnings", *sys.argv[1:]])
    faults = type_faults(tools / "tsc")
    print("\n".join(faults) or "tsc found no fault.")
    return biome.returncode or bool(faults)


if __name__ == "__main__":
    sys.exit(main())
