"""The files with content-hashed names: styles with the typeface in them, scripts and pictures."""

import base64
import json
from pathlib import Path

from brython_app.language.english import Language
from enigma_site import cache, minify
from enigma_site.brython import compiler
from enigma_site.brython.bundles import ENTRIES, bundles
from enigma_site.brython.javascript import without_comments
from enigma_site.builder.art import Art
from enigma_site.builder.files import digest
from enigma_site.builder.headers import HASHED_FOLDER
from enigma_site.builder.languages.extraction import messages_of_app
from enigma_site.builder.languages.translation import Translation
from enigma_site.builder.notes import announce
from enigma_site.builder.styles import style_sheets
from enigma_site.builder.typeface import web_font

_SCRIPTS = {
    "languages.js": ("languages.js",),
    "loader.js": ("loader.js", "stand-in.js", "menu.js"),
    "not-found.js": ("not-found.js",),
    "retry.js": ("retry.js",),
}
"""Each script that a page loads, and the files of theme/scripts that it is made of."""


class Assets:
    """`paths` maps a plain name to its path in the site, and `files` that path to its content."""

    def __init__(self, theme: Path, app: Path, name: str, language: Language) -> None:
        self.paths: dict[str, str] = {}
        self.files: dict[str, bytes] = {}
        art = self._art = Art(theme / "art", name)
        self.wordmark = art.wordmark()
        self.icon_is_maskable = "data-maskable" in art.svg("icon.svg")
        self._add("icon.svg", art.svg("icon.svg"))
        for size in (180, 192, 512):
            self._add(f"icon-{size}.png", art.png("icon.svg", size))
        self.preview()
        sheets, self.palette = style_sheets(theme)
        font = "data:font/woff2;base64," + base64.b64encode(web_font()).decode()
        sheets["site.css"] = sheets["site.css"].replace("typeface.woff2", font, 1)
        for name, sheet in sheets.items():
            self._add(name, sheet)
        for script, parts in _SCRIPTS.items():
            source = "".join((theme / "scripts" / part).read_text("utf-8") for part in parts)
            self._add(script, minify.script(without_comments(source)))
        self._add_app(app, language)

    def preview(self, symbols: str = "") -> str:
        """Return the path of a link's picture, which is drawn when a page first asks for it."""
        name = f"preview-{symbols.encode().hex()}.png" if symbols else "preview.png"
        if name not in self.paths:
            self._add(name, self._art.png("preview.svg", 1200, symbols))
        return self.paths[name]

    def _add(self, name: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        stem, _, suffix = name.rpartition(".")
        self.paths[name] = f"{HASHED_FOLDER}/{stem}.{digest(data)}.{suffix}"
        self.files[self.paths[name]] = data

    def _add_app(self, app: Path, language: Language) -> None:
        scripts = _compiled(app)
        translation = scripts.pop("translation")
        if isinstance(language, Translation):
            messages = messages_of_app(app)
            scripts["runtime"] += f";{translation}"
            for name in scripts.keys() - {"runtime"}:
                scripts[name] = language.added_to(scripts[name], messages)
        worker = scripts.pop("worker")
        for name, script in scripts.items():
            self._add(f"{name}.js", script)
        runtime, prover = (
            json.dumps(Path(self.paths[one]).name) for one in ("runtime.js", "prover.js")
        )
        start = compiler.start(ENTRIES["worker"])
        self._add("worker.js", f"importScripts({runtime});self.PROVER={prover};{worker};{start}")


def _compiled(app: Path) -> dict[str, str]:
    """Return the app's scripts. They take most of a build's time, and depend on no setting."""
    key = cache.fingerprint([app, Path(compiler.__file__).parent, Path(minify.__file__)])

    def compile_it() -> dict[str, str]:
        announce("Compiling the game's Python for the browser, which is the longest step")
        return bundles(app)

    return cache.kept(key, compile_it)
