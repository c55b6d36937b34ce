"""`twocents labels reset`."""

import click

from twocents.cli import options
from twocents.cli.corpus_output import agrees, say_if_unerased, waiting
from twocents.cli.messages import say
from twocents.errors import TwocentsError
from twocents.labels.refit import own_file
from twocents.library.store import library_path
from twocents.library.tip_labels import erase_labels
from twocents.library.writer import Writer
from twocents.text.phrasing import counted


@click.command("reset")
@click.option("--erase", is_flag=True, help="Erase your labels too.")
@click.option("--yes", is_flag=True, help="Do not ask before erasing.")
def command(erase: bool, yes: bool) -> None:
    """Go back to the shipped tip model. Your labels stay, and still hide what is no tip."""
    team = options.settings_here().labels
    if erase:
        if not (yes or agrees("Erase all of your labels, for good?")):
            raise TwocentsError("nothing was changed. To erase without being asked, give --yes")
        with Writer(library_path(), waiting) as writer, writer.transaction() as connection:
            count = erase_labels(connection)
        say_if_unerased(writer.erased)
        say(f"{counted(count, 'label')} erased.")
    refitted = own_file().exists()
    own_file().unlink(missing_ok=True)
    say("Back to the shipped model." if refitted else "You had no refit of your own.")
    if team:
        say(f"note: in this folder the settings' labels still hold: {team}")
