from pathlib import Path

import click


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--pyodide", metavar="PATH", help="Pyodide's npm package, in place of fetching it.")
def command(folder: Path, pyodide: str | None) -> None:
    """Write the web page as a static site.

    It calculates in the browser, and works offline.
    Put DIR on any web host, at any path. Pyodide is fetched once, with npm.
    """
    from chessrate.web.site.build import build_site

    site = build_site(folder, pyodide)
    click.echo(f"Wrote the site to {folder} ({site.size / 1e6:.1f} MB).")
    if not site.is_precompiled:
        click.echo("Note: Node.js 18 or later was not found, so the site will be slower to start.")
