"""`twocents serve`."""

import gc

import click


@click.command("serve")
@click.option("--stdio", is_flag=True, expose_value=False, help="The default; editors pass it.")
def command() -> None:
    """Run the language server over stdio. Editors start it; you need not."""
    # Importing the protocol's thousand classes frees nothing, so collecting only slows the start.
    gc.disable()
    from twocents.lsp.app import create_server
    from twocents.lsp.transport import serve

    server = create_server()
    gc.freeze()
    gc.enable()
    serve(server)
