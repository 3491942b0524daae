"""The `triage` command. A subcommand's module is imported only when it runs, so that `--help` is quick."""

import sys
from collections.abc import Sequence
from importlib import import_module

from triage_core.cli.arguments import parser
from triage_core.program import as_program


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    with as_program():
        try:
            return import_module(f"triage_core.cli.{options.module}").run(options)
        except KeyboardInterrupt:
            print("triage: stopped. What was saved is kept; the same command carries on.", file=sys.stderr)
            return 130
