"""Make scripts and style sheets smaller."""

import minify_html

from enigma_site.brython.javascript import without_comments


def script(source: str) -> str:
    return _inside("script", source)


def commented_script(source: str) -> str:
    """Return a minified script without its comments, which the library would keep."""
    return script(without_comments(source))


def styles(source: str) -> str:
    return _inside("style", source)


def _inside(tag: str, source: str) -> str:
    """Return minified code. The library takes it only as part of a page."""
    page = minify_html.minify(f"<{tag}>{source}</{tag}>", minify_js=True, minify_css=True)
    return page.removeprefix(f"<{tag}>").removesuffix(f"</{tag}>")
