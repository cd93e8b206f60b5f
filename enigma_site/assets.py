"""The files with content-hashed names: styles, scripts and pictures."""

import hashlib
import json
from pathlib import Path

import resvg_py
from jinja2 import Environment, FileSystemLoader

from enigma_site import cache, minify
from enigma_site.brython import compiler
from enigma_site.brython.bundles import ENTRIES, bundles
from enigma_site.headers import HASHED_FOLDER


def digest(content: bytes) -> str:
    """Return a short hash, for a file's name or a release's."""
    return hashlib.sha256(content).hexdigest()[:12]


class Assets:
    """`paths` maps a plain name to its path in the site, and `files` that path to its content."""

    def __init__(self, theme: Path, app: Path) -> None:
        self.paths: dict[str, str] = {}
        self.files: dict[str, bytes] = {}
        sheets = [sheet.read_text("utf-8") for sheet in sorted((theme / "styles").glob("*.css"))]
        self._add("site.css", minify.styles("".join(sheets)))
        self._add("loader.js", minify.script((theme / "scripts" / "loader.js").read_text("utf-8")))
        self._add_app(app)
        self._add_pictures(theme / "art")

    def _add(self, name: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        stem, _, suffix = name.rpartition(".")
        self.paths[name] = f"{HASHED_FOLDER}/{stem}.{digest(data)}.{suffix}"
        self.files[self.paths[name]] = data

    def _add_app(self, app: Path) -> None:
        scripts = _compiled(app)
        worker = scripts.pop("worker")
        for name, script in scripts.items():
            self._add(f"{name}.js", script)
        runtime = json.dumps(Path(self.paths["runtime.js"]).name)
        start = compiler.start(ENTRIES["worker"])
        self._add("worker.js", f"importScripts({runtime});{worker};{start}")

    def _add_pictures(self, art: Path) -> None:
        drawings = Environment(loader=FileSystemLoader(art), autoescape=True)
        icon, preview = (
            drawings.get_template(f"{one}.svg").render() for one in ("icon", "preview")
        )
        self._add("icon.svg", icon)
        for size in (180, 192, 512):
            self._add(f"icon-{size}.png", _png(icon, size))
        self._add("preview.png", _png(preview, 1200))


def _png(svg: str, width: int) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True))


def _compiled(app: Path) -> dict[str, str]:
    """Return the app's scripts. They take most of a build's time, and depend on no setting."""
    here = Path(__file__).parent
    key = cache.fingerprint([app, here / "brython", here / "minify.py"])
    files = cache.kept(key, lambda: {name: text.encode() for name, text in bundles(app).items()})
    return {name: content.decode() for name, content in files.items()}
