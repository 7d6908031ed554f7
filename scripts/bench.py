"""Runs the benchmarks that are named, or all of them. They need Linux.

`match` and `sprt` stand apart: the arguments after them are their own.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import bootstrap, system_packages

if __name__ == "__main__":
    known = {path.stem: path for path in sorted(bootstrap.ROOT.glob("benchmarks/[!_]*.py"))}
    apart = {name: known.pop(name) for name in ("match", "sprt")}
    names = sys.argv[1:] or list(known)
    unknown = [name for name in names if name not in known]
    if unknown and names[0] not in apart:
        sys.exit(f"There is no benchmark {unknown[0]!r}; choose from {', '.join(known)}.")
    bootstrap.prepare("dev", system_packages.DESKTOP_PROGRAMS)
    if names[0] in apart:
        sys.exit(bootstrap.run(apart[names[0]], *names[1:]))
    statuses = [bootstrap.run(known[name]) for name in names]
    sys.exit(1 if any(statuses) else 0)
