"""`twocents browser`."""

from pathlib import Path

import click

from twocents.browser import registration
from twocents.cli.messages import say
from twocents.errors import TwocentsError

_profiles = click.option(
    "--profile",
    "profiles",
    metavar="FOLDER",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="The user data folder of another Chromium browser, on Linux or macOS.",
)


@click.group("browser")
def command() -> None:
    """Connect the browser extension to twocents."""


@command.command()
@_profiles
def install(profiles: tuple[Path, ...]) -> None:
    """Let the extension start twocents, in every browser that is found."""
    browsers = registration.install(profiles)
    if not browsers:
        raise TwocentsError(
            "found no Chrome, Chromium, Edge, Brave, Vivaldi or Firefox. Start yours once, or "
            "name its user data folder with --profile"
        )
    say(*(f"Registered with {browser.name}: {browser.manifest}" for browser in browsers))
    say("Now add the extension to your browser, and click its button on a product's page.")


@command.command()
@_profiles
def uninstall(profiles: tuple[Path, ...]) -> None:
    """Take that back. Your library stays."""
    removed = [f"Removed from {browser.name}." for browser in registration.uninstall(profiles)]
    say(*removed or ["It was registered with no browser."])
