"""The HTTP headers of the site, the same on every host."""

PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'"
"""The part of the policy that also works in a `<meta>` tag, for hosts that set no headers."""

SECURITY = {
    "Content-Security-Policy": PAGE_POLICY + "; frame-ancestors 'none'",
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
