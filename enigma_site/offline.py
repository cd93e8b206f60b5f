"""Name a release after its files, and write the service worker that caches them."""

import json
from pathlib import Path

from enigma_site import minify
from enigma_site.assets import digest

PLACEHOLDER = "the-release-goes-here"
"""Pages carry this until all files are known."""

_FOR_ROBOTS = ("robots.txt", "sitemap.xml", "assets/preview.")


def released(files: dict[str, bytes], theme: Path) -> dict[str, bytes]:
    """Return a site's files with the release's name filled in, and with sw.js."""
    worker = minify.script((theme / "scripts" / "service-worker.js").read_text("utf-8"))
    listing = [f"{name} {digest(files[name])}" for name in sorted(files)]
    release = digest("\n".join([*listing, worker]).encode())
    urls = sorted(
        name.removesuffix("index.html") for name in files if not name.startswith(_FOR_ROBOTS)
    )
    header = f"const RELEASE={json.dumps(release)},FILES={json.dumps(urls)};\n"
    named = {
        name: data.replace(PLACEHOLDER.encode(), release.encode()) for name, data in files.items()
    }
    return named | {"sw.js": (header + worker).encode()}
