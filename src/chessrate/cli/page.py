"""`chessrate serve` and `chessrate site`."""

import threading
import webbrowser
from pathlib import Path

import click

from chessrate.cli.parameters import single_option


@click.command("serve")
@single_option(
    "--port", type=click.IntRange(0, 65535), default=8064, help="Default: 8064. 0 takes any."
)
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def serve(port: int, no_browser: bool) -> None:
    """Open the web page, from a local server.

    Only this computer can reach it.
    It also answers POST /api/COMMAND with the JSON that --json prints.
    """
    from chessrate.web.server import HOST, listen, run_server

    with listen(port) as listener:
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        click.echo(f"chessrate is at {address} (Ctrl-C stops it)")
        if not no_browser:
            # A browser that runs in the terminal would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        run_server(listener)


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@single_option("--pyodide", metavar="PATH", help="Pyodide's npm package, in place of fetching it.")
def site(folder: Path, pyodide: str | None) -> None:
    """Write the web page as a static site.

    It calculates in the browser, and works offline.
    Put DIR on any web host, at any path. Pyodide is fetched once, with npm.
    """
    from chessrate.web.site.build import build_site

    site = build_site(folder, pyodide)
    click.echo(f"Wrote the site to {folder} ({site.size / 1e6:.1f} MB).")
    if not site.is_precompiled:
        click.echo("Note: Node.js 18 or later was not found, so the site will be slower to start.")
