"""Runs the benchmarks that are named, or all of them. They need Linux.

`match` stands apart: the arguments after it are its own.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import bootstrap, system_packages

if __name__ == "__main__":
    known = {path.stem: path for path in sorted(bootstrap.ROOT.glob("benchmarks/[!_]*.py"))}
    match = known.pop("match")
    names = sys.argv[1:] or list(known)
    unknown = [name for name in names if name not in known]
    if unknown and names[0] != "match":
        sys.exit(f"There is no benchmark {unknown[0]!r}; choose from {', '.join(known)}.")
    bootstrap.prepare("dev", system_packages.DESKTOP_PROGRAMS)
    if names[0] == "match":
        sys.exit(bootstrap.run(match, *names[1:]))
    statuses = [bootstrap.run(known[name]) for name in names]
    sys.exit(1 if any(statuses) else 0)
