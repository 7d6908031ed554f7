"""Wraps the bundle in a Debian package."""

import gzip
import hashlib
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

import icons
from project import BUILD, BUNDLE, DIST, INSTALLER, NAME, ROOT, SUMMARY, VERSION, commands
from ui.runtime.folders import APP_ID

STAGE = BUILD / "deb"
HOME = STAGE / "usr" / "lib" / NAME
ELF_SIGNATURE = b"\x7fELF"
ICON_SIDES = (32, 48, 64, 128, 256)
# Each template in installer/linux, and its place in the package.
TEMPLATES = {
    "app.desktop": f"usr/share/applications/{APP_ID}.desktop",
    "metainfo.xml": f"usr/share/metainfo/{APP_ID}.metainfo.xml",
    "mime.xml": f"usr/share/mime/packages/{APP_ID}.xml",
    "lintian-overrides": f"usr/share/lintian/overrides/{NAME}",
    "copyright": f"usr/share/doc/{NAME}/copyright",
    "changelog": f"usr/share/doc/{NAME}/changelog.gz",
}


def build() -> Path:
    """Build the .deb, and return its path. It has no scripts, so removing it touches no home."""
    now = datetime.now(UTC)
    fields = {
        "name": NAME,
        "app_id": APP_ID,
        "version": VERSION,
        "summary": SUMMARY,
        # Debian demands an address. The project has none, so this one says that it is not real.
        "maintainer": f"The {NAME} contributors <contributors@{NAME}.invalid>",
        "architecture": _output("dpkg", "--print-architecture"),
        "day": now.date().isoformat(),
        "date": format_datetime(now),
        "licence": (ROOT / "LICENSE").read_text(encoding="utf-8").strip(),
    }
    _copy_program()
    _copy_icons()
    for template, place in TEMPLATES.items():
        _fill(template, place, fields)

    files = sorted(path for path in STAGE.rglob("*") if path.is_file() and not path.is_symlink())
    fields["size"] = str(sum(path.stat().st_size for path in files) // 1024)
    fields["depends"] = _dependencies(files)
    _fill("control", "DEBIAN/control", fields)
    _write_checksums(files)

    target = DIST / f"{NAME}_{VERSION}_{fields['architecture']}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", STAGE, target)
    return target


def _copy_program() -> None:
    shutil.copytree(BUNDLE, HOME, symlinks=True)
    programs = {HOME / command.name for command in commands()}
    for path in HOME.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in programs else 0o644)
    (STAGE / "usr" / "bin").mkdir()
    for command in commands():
        (STAGE / "usr" / "bin" / command.name).symlink_to(f"../lib/{NAME}/{command.name}")


def _copy_icons() -> None:
    theme = STAGE / "usr" / "share" / "icons" / "hicolor"
    for side in ICON_SIDES:
        icons.write_png(side, theme / f"{side}x{side}" / "apps" / f"{APP_ID}.png")
    (theme / "scalable" / "apps").mkdir(parents=True)
    shutil.copyfile(icons.SOURCE, theme / "scalable" / "apps" / f"{APP_ID}.svg")


def _fill(template: str, place: str, fields: dict[str, str]) -> None:
    text = Template((INSTALLER / "linux" / template).read_text(encoding="utf-8"))
    content = text.substitute(fields).encode()
    target = STAGE / place
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(gzip.compress(content, mtime=0) if target.suffix == ".gz" else content)


def _write_checksums(files: list[Path]) -> None:
    lines = [
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(STAGE)}\n"
        for path in files
    ]
    (STAGE / "DEBIAN" / "md5sums").write_text("".join(lines), encoding="utf-8")


def _dependencies(files: list[Path]) -> str:
    """The packages, with their lowest versions, that hold the libraries which we leave out."""
    binaries = [path for path in files if path.read_bytes().startswith(ELF_SIGNATURE)]
    # dpkg-shlibdeps works only in a source package, and finds our own libraries by DEBIAN/.
    (BUILD / "debian").mkdir()
    (BUILD / "debian" / "control").touch()
    (STAGE / "DEBIAN").mkdir()
    private = [f"-l{folder}" for folder in sorted({path.parent for path in binaries})]
    answer = _output("dpkg-shlibdeps", "-O", "--warnings=0", *private, *binaries)
    return answer.removeprefix("shlibs:Depends=")


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=BUILD, text=True).strip()
