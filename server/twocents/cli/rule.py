"""`twocents rule`."""

import click

from twocents.cli import options
from twocents.errors import TwocentsError
from twocents.settings.rules import RULES, rule_page
from twocents.text.phrasing import did_you_mean


def _complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return [name for name in RULES if name.startswith(typed)]


@click.command("rule")
@click.argument("name", required=False, shell_complete=_complete)
@options.format_option
def command(name: str | None, output: str) -> None:
    """Explain a rule, or list them all."""
    if name and name not in RULES:
        raise TwocentsError(f"unknown rule '{name}'. {did_you_mean(name, RULES)}")
    if output == "json":
        options.print_json({"rules": [_as_json(each) for each in ([name] if name else RULES)]})
    elif name:
        click.echo(rule_page(name).read_text(encoding="utf-8"), nl=False)
    else:
        width = max(map(len, RULES))
        for each, rule in RULES.items():
            click.echo(f"{each:{width}}  {rule.default:7}  {rule.summary}")


def _as_json(name: str) -> dict[str, str]:
    page = rule_page(name).read_text(encoding="utf-8")
    return {"rule": name, **RULES[name]._asdict(), "explanation": page}
