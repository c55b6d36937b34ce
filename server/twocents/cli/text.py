"""`twocents text`."""

import click

from twocents.cli import options
from twocents.cli.messages import show
from twocents.drafts.posting import posting
from twocents.drafts.reading import read_text, whole
from twocents.errors import TwocentsError
from twocents.paths import STDIN


@click.command("text")
@click.argument("file", default=STDIN, type=click.Path(allow_dash=True, dir_okay=False))
@options.format_option
def command(file: str, output: str) -> None:
    """Print a review as plain text, ready to post.

    Front matter, prompts and Markdown are left out, and wrapped lines are joined. A title comes
    first, above an empty line. FILE is standard input if it is - or left out.
    """
    try:
        with click.open_file(file, "rb") as stream:
            review = posting(whole(read_text(stream)))
    except OSError as error:
        raise TwocentsError(f"{file}: {error.strerror}") from None
    except TwocentsError as error:
        raise TwocentsError(f"{file}: {error}") from None
    if output == "json":
        options.print_json(review)
    elif not review["text"]:
        raise TwocentsError(f"{file}: nothing to post yet. Write the review below its prompts.")
    else:
        for line in "\n\n".join(filter(None, (review["title"], review["text"]))).split("\n"):
            show(line)
