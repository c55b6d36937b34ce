"""Tells browsers how to start the host, and that only the twocents extension may."""

import json
import os
import shlex
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from twocents.paths import data_folder

HOST = "org.twocents.host"
# Both follow from clients/browser/manifest.json: the first from its "key".
_CHROMIUM = {"allowed_origins": ["chrome-extension://jmnfccelafhbeodifaahaifmpjkmnlfn/"]}
_FIREFOX = {"allowed_extensions": ["{365b8016-28de-46c6-9c54-35fc80792f66}"]}
_HOSTS = "NativeMessagingHosts"


class Browser(NamedTuple):
    """`manifest` describes the host. On Windows, a `registry_key` points to that file."""

    name: str
    is_installed: bool
    manifest: Path
    registry_key: str | None = None


def install(profiles: Sequence[Path] = ()) -> list[Browser]:
    """Registers the host with each browser that is found. `profiles` are Chromium data folders."""
    found = [browser for browser in _browsers(profiles) if browser.is_installed]
    if found:
        _write(_launcher(), _script())
        _launcher().chmod(0o700)
    for browser in found:
        host = {"name": HOST, "description": "twocents", "path": str(_launcher()), "type": "stdio"}
        allowed = _FIREFOX if browser.name == "Firefox" else _CHROMIUM
        _write(browser.manifest, json.dumps(host | allowed, indent=2) + "\n")
        if sys.platform == "win32" and browser.registry_key:
            import winreg

            key, path = browser.registry_key, str(browser.manifest)
            winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, path)
    return found


def uninstall(profiles: Sequence[Path] = ()) -> list[Browser]:
    """Takes back all that `install` wrote, and lists the browsers that had the host."""
    registered = [browser for browser in _browsers(profiles) if browser.manifest.exists()]
    for browser in registered:
        browser.manifest.unlink(missing_ok=True)
        if sys.platform == "win32" and browser.registry_key:
            import winreg

            with suppress(FileNotFoundError):
                winreg.DeleteKey(winreg.HKEY_CURRENT_USER, browser.registry_key)
    _launcher().unlink(missing_ok=True)
    with suppress(OSError):
        _launcher().parent.rmdir()
    return registered


def _browsers(profiles: Sequence[Path]) -> Iterator[Browser]:
    table = tomllib.loads(Path(__file__).with_name("browsers.toml").read_text("utf-8"))
    folders = {"home": Path.home(), "config": platformdirs.user_config_path()}
    for name, platforms in table.items():
        place = platforms.get(sys.platform, platforms["linux"])
        signs = [Path(sign.format_map(folders)) for sign in place["signs"]]
        hosts = place.get("hosts", "").format_map(folders) or signs[0] / _HOSTS
        installed = any(sign.is_dir() for sign in signs)
        if sys.platform == "win32":
            manifest = _launcher().with_name(f"{name}.json")
            yield Browser(name, installed, manifest, rf"{hosts}\{HOST}")
        else:
            yield Browser(name, installed, Path(hosts, f"{HOST}.json"))
    for profile in profiles:
        yield Browser(str(profile), True, profile / _HOSTS / f"{HOST}.json")


def _launcher() -> Path:
    name = "twocents-host.bat" if sys.platform == "win32" else "twocents-host"
    return data_folder().absolute() / "browser" / name


def _script() -> str:
    """A browser lacks the shell's PATH and TWOCENTS_HOME, and a manifest takes no arguments."""
    home = str(data_folder().absolute()) if os.environ.get("TWOCENTS_HOME") else ""
    command = "-P -m twocents.browser"
    if sys.platform == "win32":
        home, python = (path.replace("%", "%%") for path in (home, sys.executable))
        return f'@echo off\nchcp 65001 >nul\nset "TWOCENTS_HOME={home}"\n"{python}" {command}\n'
    python = shlex.quote(sys.executable)
    return f"#!/bin/sh\nexport TWOCENTS_HOME={shlex.quote(home)}\nexec {python} {command}\n"


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
