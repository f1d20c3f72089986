import threading
import webbrowser

import click


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8064, help="Default: 8064. 0 takes any."
)
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def command(port: int, no_browser: bool) -> None:
    """Open the web page, from a local server.

    Only this computer can reach it.
    It also answers POST /api/COMMAND with the JSON that --json prints.
    """
    from chessrate.web.server import HOST, listen, serve

    with listen(port) as listener:
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        click.echo(f"chessrate is at {address} (Ctrl-C stops it)")
        if not no_browser:
            # A browser that runs in the terminal would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(listener)
