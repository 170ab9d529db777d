"""A policy as a bot for the arena."""

import os
import secrets
import sys
from collections.abc import Callable
from typing import BinaryIO, SupportsIndex

from battleship_gym import _native
from battleship_gym._spaces import Info, Observation

_STDOUT, _STDERR = 1, 2


def run_bot(
    policy: Callable[[Observation, Info], SupportsIndex],
    *,
    name: str = "python",
    place: bool = False,
    weapons: bool = False,
    odds: bool = False,
    teacher: str | None = None,
    layouts: int = 0,
) -> None:
    """Speak the bot protocol on standard input and output, until the referee is done.

    From this call on, all that the process prints goes to standard error.

    Args:
        policy: Takes an observation and its ``info``, as an environment gives them, and returns
            an action that is in the mask.
        name: What the bot calls itself.
        place: Whether the policy places the fleet too. Otherwise that is dealt at random.
        weapons: Whether it can play rules with weapons, which have more actions. Otherwise the
            referee gives it no such game.
        odds: As for an environment.
        teacher: As for an environment.
        layouts: As for an environment.
    """
    options = {
        "name": name,
        "place": place,
        "weapons": weapons,
        "odds": odds,
        "teacher": teacher,
        "layouts": layouts,
    }
    with _take_stdout() as answers:
        _native.serve(policy, options, secrets.randbits(64), sys.stdin.buffer, answers)


def _take_stdout() -> BinaryIO:
    """Move the descriptor itself, so that C libraries and child processes are covered too.

    It is never moved back, since a referee expects silence even after ``quit``.
    """
    # Left open until the process ends, or the referee would end it before its traceback is out.
    answers = os.fdopen(os.dup(_STDOUT), "wb", closefd=False)
    os.dup2(_STDERR, _STDOUT)
    # Only now, so that earlier prints that are still buffered go to standard error as well.
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return answers
