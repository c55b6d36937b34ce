"""`twocents classify`."""

from typing import BinaryIO

import click

from twocents.cli.options import settings_here
from twocents.cli.progress import progress
from twocents.errors import TwocentsError
from twocents.files import decode, encoding_of, read_whole
from twocents.labels.refit import refit_in_force
from twocents.mining.tips.classifier import Verdict, classify
from twocents.mining.tips.wording import stands_alone
from twocents.output import json_text
from twocents.text.lines import LINE_END

_AT_ONCE = 2000


@click.command("classify")
@click.argument("file", type=click.File("rb"), default="-")
def command(file: BinaryIO) -> None:
    """Score sentences with the tip classifier: a sentence a line in, a JSON object a line out.

    It reads FILE, or standard input. Blank lines are skipped.
    """
    data = read_whole(file, file.name)
    if encoding_of(data) is None:
        raise TwocentsError(f"{file.name}: not text. Give one sentence a line, uncompressed")
    sentences = [line.strip() for line in LINE_END.split(decode(data)) if line.strip()]
    refit = refit_in_force(settings_here().labels)
    with progress("Classifying") as report:
        for first in range(0, len(sentences), _AT_ONCE):
            if len(sentences) > _AT_ONCE:
                report(first, len(sentences))
            batch = sentences[first : first + _AT_ONCE]
            for sentence, verdict in zip(batch, classify(batch, refit=refit), strict=True):
                click.echo(json_text(_as_json(sentence, verdict)))


def _as_json(sentence: str, verdict: Verdict) -> dict[str, object]:
    return {
        "sentence": sentence,
        "tip": verdict.tip,
        "type": verdict.type.label,
        "timing": verdict.timing.label,
        "standalone": stands_alone(sentence, verdict.standalone),
        "advice": verdict.advice,
        "type_confidence": round(verdict.type.confidence, 3),
        "timing_confidence": round(verdict.timing.confidence, 3),
    }
