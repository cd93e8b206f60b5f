"""Name a release after its files, and write the service worker that caches them."""

import json
from collections.abc import Collection
from pathlib import Path
from urllib.parse import quote

from enigma_site import minify
from enigma_site.brython.javascript import without_comments
from enigma_site.builder.content.pages import SHOWN_ANYWHERE
from enigma_site.builder.files import digest

PLACEHOLDER = "the-release-goes-here"
"""Pages carry this until all files are known."""

_AS_IN_JAVASCRIPT = "/!'()*"  # What `encodeURIComponent` leaves unescaped, and the slash.
_PICTURES = (".avif", ".gif", ".ico", ".jpeg", ".jpg", ".png", ".svg", ".webp")
_FONTS = (".otf", ".ttf", ".woff", ".woff2")
_EXTRAS = (*_PICTURES, *_FONTS, "manifest.webmanifest", "third-party.txt")
_ONLY_FOR_OTHERS = "assets/preview"


def released(
    files: dict[str, bytes], theme: Path, unlisted: Collection[str] = ()
) -> dict[str, bytes]:
    """Return a site's files with the release's name filled in, and with sw.js.

    Anyone can read sw.js, so it does not name the `unlisted` files, and does not keep them.
    """
    source = (theme / "scripts" / "service-worker.js").read_text("utf-8")
    worker = minify.script(without_comments(source))
    listing = [f"{name} {digest(files[name])}" for name in sorted(files)]
    release = digest("\n".join([*listing, worker]).encode())
    named = {
        name: data.replace(PLACEHOLDER.encode(), release.encode()) for name, data in files.items()
    }
    needed, extras = {}, {}
    # The worker downloads extras in this order, so a large picture holds up no small one.
    for name, content in sorted(named.items(), key=lambda item: (len(item[1]), item[0])):
        if name in unlisted:
            continue
        url = quote(name.removesuffix("index.html"), safe=_AS_IN_JAVASCRIPT)
        is_page = PLACEHOLDER.encode() in files[name] and name not in SHOWN_ANYWHERE
        if is_page or (name.startswith("assets/") and name.endswith((".js", ".css"))):
            needed[url] = digest(content)
        elif name.lower().endswith(_EXTRAS) and not name.startswith(_ONLY_FOR_OTHERS):
            extras[url] = digest(content)
    values = [release, needed, extras, named.get("offline.html", b"").decode()]
    # As one statement, a copy that is cut short is a syntax error, and the browser refuses it.
    script = f"((RELEASE,NEEDED,EXTRAS,NO_CONNECTION)=>{{{worker}\n}})(...{json.dumps(values)})"
    return named | {"sw.js": script.encode()}
