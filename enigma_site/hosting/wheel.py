"""Pack the running release as a wheel, so that a host's repository can hold it.

The project is not on PyPI, where anyone could take its name, and need not have a public address.
"""

import base64
import hashlib
import io
import re
from importlib.metadata import PackageNotFoundError, distribution
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from enigma_site.builder.files import Files
from enigma_site.builder.sources import FOLDERS, PACKAGES, SETTINGS_FILE, stock_folder
from enigma_site.builder.staging import SourceFolder
from enigma_site.errors import BuildError

_PROJECT = "enigma-site"
_PACKAGES = ("brython_app", "enigma_site", "functions")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: enigma\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def release_files() -> Files:
    """Return the wheel, and a constraints file with the installed versions of all that it needs."""
    versions = _versions()
    if _PROJECT not in versions:
        raise BuildError("--host needs Enigma to be installed. Run `pip install .` in its folder.")
    name = f"enigma_site-{versions.pop(_PROJECT)}"
    pins = sorted(f"{package}=={version}\n" for package, version in versions.items())
    return {f"{name}-py3-none-any.whl": _wheel(name), "versions.txt": "".join(pins).encode()}


def _wheel(name: str) -> bytes:
    folders = {package: PACKAGES / package for package in _PACKAGES}
    folders |= {f"enigma_site/data/{part}": stock_folder() / part for part in FOLDERS}
    files = {
        f"{place}/{below}": path.read_bytes()
        for place, folder in folders.items()
        for below, path in SourceFolder(folder).files.items()
    }
    files[f"enigma_site/data/{SETTINGS_FILE}"] = (stock_folder() / SETTINGS_FILE).read_bytes()
    info = f"{name}.dist-info"
    for part in ("METADATA", "entry_points.txt"):
        files[f"{info}/{part}"] = (distribution(_PROJECT).read_text(part) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL
    rows = [f'"{path}",sha256={_hash(data)},{len(data)}\n' for path, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    wheel = io.BytesIO()
    with ZipFile(wheel, "w") as archive:
        for path in sorted(files):  # With no dates, one release always gives the same bytes.
            archive.writestr(ZipInfo(path), files[path], ZIP_DEFLATED)
    return wheel.getvalue()


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")


def _versions() -> dict[str, str]:
    """Return the version of the project, and of each installed package that it leads to."""
    versions, wanted = {}, [(_PROJECT, "")]
    for name, extras in wanted:  # It grows.
        try:
            package = distribution(name)
        except PackageNotFoundError:  # It is for another system, or another Python.
            continue
        versions[package.name.lower()] = package.version
        for line in package.requires or []:
            extra = re.search(r"extra *== *.([\w.-]+)", line)
            needed = re.findall(r"([\w.-]+) *(?:\[(.*?)\])?", line)[0]
            if needed not in wanted and (not extra or extra[1] in extras.split(",")):
                wanted.append(needed)
    return versions
