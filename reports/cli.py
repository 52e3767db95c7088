"""What the Python subcommands share: exit statuses, usage, and how an error ends them."""

import argparse
import errno
import gc
import io
import os
import signal
import sys
from typing import Callable, NoReturn

from .text import printable

EXIT_OK = 0
EXIT_FAILED = 1
EXIT_USAGE = 2
EXIT_ERROR = 3

# These are the machine's trouble. Any other error with a file means that the wrong one was named.
MACHINE_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.ENOMEM, errno.EMFILE)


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


def interrupt(number: int, _: object) -> NoReturn:
    raise KeyboardInterrupt(number)


def run(main: Callable[[], int]) -> NoReturn:
    """Exits with the command's status, and with a message instead of a traceback.

    SIGTERM and SIGHUP act as Ctrl-C does, so that the command can clear up.
    """
    # Results hold no cycles, and walking millions of them again and again doubles the time.
    gc.set_threshold(1_000_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)
    try:
        sys.exit(main())
    except InputError as error:
        say(str(error))
        status = EXIT_USAGE
    except BrokenPipeError:
        status = 128 + signal.SIGPIPE
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        status = EXIT_ERROR if error.errno in MACHINE_ERRORS else EXIT_USAGE
    except KeyboardInterrupt as interruption:
        say("interrupted")
        status = 128 + next(iter(interruption.args), signal.SIGINT)
    # Python would try again to write what stdout could not take.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(status)
