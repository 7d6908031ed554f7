import os
import sys

import pytest

from tools.environment import system_packages

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="system packages are for Linux")


@pytest.fixture
def fake_command(tmp_path, monkeypatch):
    """Leaves on the PATH only `env` and the commands that a test makes, which log their calls."""
    folder = tmp_path / "bin"
    folder.mkdir()
    (folder / "env").symlink_to("/usr/bin/env")
    monkeypatch.setenv("PATH", str(folder))

    def make(name, status=0):
        (folder / name).write_text(f'#!/bin/sh\necho {name} "$@" >> {folder}/log\nexit {status}\n')
        (folder / name).chmod(0o755)
        return folder / "log"

    return make


def test_only_what_is_missing_is_named(monkeypatch):
    monkeypatch.setattr(system_packages, "QT_LIBRARIES", {"libc.so.6": "c", "libnone.so": "none"})
    absent = system_packages.missing({"sh": "dash", "no-such-program": "nothing"})
    assert absent == {"libnone.so": "none", "no-such-program": "nothing"}


def test_root_installs_through_apt(fake_command, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    log = fake_command("apt-get")
    system_packages.install({"libEGL.so.1": "libegl1"})
    assert "apt-get install -y --no-install-recommends libegl1" in log.read_text()


def test_a_user_who_needs_a_password_gets_the_one_command(fake_command, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    fake_command("apt-get")
    log = fake_command("sudo", status=1)
    with pytest.raises(SystemExit, match=r"sudo apt-get install .* libegl1 xvfb$"):
        system_packages.install({"Xvfb": "xvfb", "libEGL.so.1": "libegl1"})
    assert log.read_text() == "sudo -n true\n"


def test_a_system_without_apt_is_told_what_it_lacks(fake_command):
    with pytest.raises(SystemExit, match=r"package manager.*libEGL\.so\.1"):
        system_packages.install({"libEGL.so.1": "libegl1"})
