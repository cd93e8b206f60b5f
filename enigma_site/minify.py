"""Make scripts and style sheets smaller."""

import minify_html


def script(source: str) -> str:
    return _inside("script", source)


def styles(source: str) -> str:
    return _inside("style", source)


def _inside(tag: str, source: str) -> str:
    """Return minified code. The library takes it only as part of a page."""
    page = minify_html.minify(f"<{tag}>{source}</{tag}>", minify_js=True, minify_css=True)
    return page.removeprefix(f"<{tag}>").removesuffix(f"</{tag}>")
