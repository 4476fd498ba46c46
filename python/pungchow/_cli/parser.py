"""The parser of every command and subcommand."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from typing import Any, NoReturn

from .errors import UsageError


class Parser(ArgumentParser):
    """Takes words and options in any order. A command's `module` is imported only to be run."""

    def __init__(self, module: str | None = None, **settings: Any) -> None:
        super().__init__(
            formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False, **settings
        )
        self._module = module
        self._is_mixing = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self._is_mixing:  # Before Python 3.13, mixing calls this method for each of its steps.
            return super().parse_known_args(args, namespace)
        if self._module:
            command = import_module(self._module)
            self.set_defaults(run=command.run)
            command.configure(self)
        if self._subparsers:
            return super().parse_known_args(args, namespace)
        self._is_mixing = True
        return self.parse_intermixed_args(args, namespace), []

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")
