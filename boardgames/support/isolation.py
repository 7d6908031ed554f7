"""Starts another program apart from ours, and ends it with all that it started."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

PR_SET_PDEATHSIG = 1


def start_isolated(command: Sequence[str], folder: Path | None) -> subprocess.Popen[bytes]:
    """Run a program in `folder` with no shell, and with pipes to its input and from its output.

    It gets a process group of its own, and none of a frozen app's libraries. Linux kills it when
    the calling *thread* ends, so it cannot outlive us even if we are killed.
    """
    bundle = getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32":
        # PyInstaller's folder for libraries is inherited, and we need it again for later imports.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            return subprocess.Popen(
                command,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=subprocess.CREATE_NO_WINDOW,
            )
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    else:
        environment = dict(os.environ)
        if bundle:
            environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
        die_with_parent = None
        if sys.platform == "linux":
            die_with_parent = partial(ctypes.CDLL(None).prctl, PR_SET_PDEATHSIG, signal.SIGKILL)
        return subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            env=environment,
            preexec_fn=die_with_parent,
        )


def kill_isolated(process: subprocess.Popen[bytes]) -> None:
    """Kill what `start_isolated` started. Except on Windows, its children are killed too."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
