"""Starting another program apart from ours."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

PR_SET_PDEATHSIG = 1


@contextmanager
def isolated() -> Iterator[dict[str, Any]]:
    """Options for `Popen`: a process group of its own, and none of a frozen app's libraries."""
    bundle = getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32":
        # PyInstaller's folder for libraries is inherited, and we need it again for later imports.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield {"creationflags": subprocess.CREATE_NO_WINDOW}
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    else:
        environment = dict(os.environ)
        if bundle:
            environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
        options: dict[str, Any] = {"start_new_session": True, "env": environment}
        if sys.platform == "linux":  # It then ends even if we are killed.
            prctl = ctypes.CDLL(None).prctl
            options["preexec_fn"] = partial(prctl, PR_SET_PDEATHSIG, signal.SIGKILL)
        yield options
