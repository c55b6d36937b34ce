"""`twocents serve`."""

import gc

import click


@click.command("serve")
@click.option("--stdio", is_flag=True, expose_value=False, help="The default; editors pass it.")
@click.option(
    "--clientProcessId",
    "editor",
    type=click.IntRange(max=2**31 - 1),
    metavar="PID",
    help="The editor's process. The server ends when that does.",
)
def command(editor: int | None) -> None:
    """Run the language server over stdio. Editors start it; you need not."""
    # Importing the protocol's thousand classes frees nothing, so collecting only slows the start.
    gc.disable()
    from twocents.lsp.app import create_server
    from twocents.lsp.transport import serve

    server = create_server()
    server.editor = editor
    gc.freeze()
    gc.enable()
    serve(server)
