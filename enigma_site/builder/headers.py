"""The HTTP headers of the site, the same on every host."""

_POLICY = (
    "default-src 'self'; img-src 'self' data:; font-src 'self' data:; "
    "base-uri 'none'; form-action 'none'"
)

PAGE_POLICY = _POLICY + "; object-src 'none'"
"""For each page's `<meta>` tag. As a header, `object-src` may stop Safari showing a PDF."""

SECURITY = {
    "Content-Security-Policy": _POLICY + "; frame-ancestors 'none'",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "strict-origin-when-cross-origin",
    "X-Content-Type-Options": "nosniff",
}
"""Cross-Origin-Opener-Policy is left out on purpose: see "Headers" in docs/hosting.md."""

HASHED_FOLDER = "assets"
FOREVER = "public, max-age=31536000, immutable"
REVALIDATE = "no-cache"
NEVER = "no-cache, no-store"


def caching(path: str) -> str:
    """Return the Cache-Control of a file, given its path within the site."""
    if path.startswith(HASHED_FOLDER + "/"):
        return FOREVER
    return NEVER if path == "sw.js" else REVALIDATE
