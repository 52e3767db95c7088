"""What the Python subcommands share: exit statuses, usage, and how an error ends them."""

import argparse
import gc
import io
import signal
import sys
from typing import Callable, NoReturn

from .text import printable

EXIT_OK = 0
EXIT_FAILED = 1
EXIT_USAGE = 2
EXIT_ERROR = 3


class InputError(Exception):
    """Bad usage or input. The message names the place and the way to mend it."""


def parser(command: str, description: str, examples: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=f"plugfest {command}", description=description, epilog=f"examples:{examples}",
        formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not '{text}'")
    return int(text)


def say(message: str) -> None:
    print("plugfest:", *map(printable, message.splitlines()), file=sys.stderr, flush=True)


def run(main: Callable[[], int]) -> NoReturn:
    """Exits with the command's status, and with a message instead of a traceback."""
    # Results hold no cycles, and walking millions of them again and again doubles the time.
    gc.set_threshold(1_000_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        sys.exit(main())
    except InputError as error:
        say(str(error))
    except BrokenPipeError:
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        signal.raise_signal(signal.SIGPIPE)
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    sys.exit(EXIT_USAGE)
