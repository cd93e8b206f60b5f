"""Lay a build out for a host's own deploy command. docs/hosting.md has the sources."""

import ast
import json
import re
import textwrap
from pathlib import PurePosixPath
from typing import Any

from enigma_site.brython.modules import Import, imports_of, module_name, reachable
from enigma_site.builder import headers
from enigma_site.builder.files import Files, files_in
from enigma_site.builder.site_settings import Site
from enigma_site.builder.sources import Sources
from enigma_site.errors import BuildError
from enigma_site.hosting import FIREBASE, NETLIFY, STATIC, VERCEL, WITH_FUNCTION

_CODEBASE = "enigma"  # Without one, a deploy would offer to delete a project's other functions.
_FUNCTION = "enigma_api"  # A deploy replaces any function of its name, in whichever codebase.
_LONGEST_PATTERN = 1500  # Vercel allows a route 4,096 characters.
_APP = '''"""Written by `enigma build`."""

{imports}from functions.app import create_app

app = create_app({site.launch!r}, {site.phrase!r}, base={site.base!r})
'''
_FIREBASE_FUNCTION = f"""

@https_fn.on_request(max_instances=10)
def {_FUNCTION}(request: https_fn.Request) -> https_fn.Response:
    return https_fn.Response.from_app(app, request.environ)
"""


def check(target: str, site: Site) -> None:
    """Raise BuildError if a target cannot be built with these settings."""
    if target in WITH_FUNCTION and not site.url:
        raise BuildError(
            f"--target {target} needs the site's address: set SITEURL or give --site-url."
        )


def notes(target: str, site: Site) -> list[str]:
    """Return what a host should know before deploying this build."""
    found = []
    if target == FIREBASE:
        found.append(
            f"The function is {_FUNCTION}, in the codebase {_CODEBASE}. A deploy leaves others be."
        )
    if target in WITH_FUNCTION and site.base:
        found.append(
            f"A deploy replaces the whole site at {site.url.removesuffix(site.base)}, "
            f"not only {site.base}/. Put that site's other files in public/ first."
        )
    return found


def package(target: str, pages: Files, site: Site, sources: Sources) -> Files:
    """Return all the files of a target's folder."""
    if target == STATIC:
        return {".nojekyll": b""} | pages  # Or GitHub Pages would drop names like _cat.png.
    public = _under(f"{site.base}/".lstrip("/"), pages) | {"404.html": pages["404.html"]}
    if target == NETLIFY:
        return public | {"_headers": _netlify_headers(site) + pages.get("_headers", b"")}
    layout = _vercel if target == VERCEL else _firebase
    return _under("public/", public) | layout(site, _folders(pages), _function_modules(sources))


def _folders(pages: Files) -> list[str]:
    """Return patterns such as "faq|help", which between them match each page's folder."""
    names = [name.removesuffix("/index.html") for name in pages if name.endswith("/index.html")]
    plain = " ".join(name for name in names if re.fullmatch(r"[\w/-]+", name, re.ASCII))
    lines = textwrap.wrap(plain, _LONGEST_PATTERN, break_long_words=False, break_on_hyphens=False)
    return [line.replace(" ", "|") for line in lines]


def _netlify_headers(site: Site) -> bytes:
    lines = []
    for path, values in _headers_by_path(site, "/*", "*").items():
        lines += [path, *(f"  {key}: {value}" for key, value in values.items())]
    return "".join(f"{line}\n" for line in lines).encode()


def _vercel(site: Site, folders: list[str], modules: Files) -> Files:
    config = {
        "$schema": "https://openapi.vercel.sh/vercel.json",
        "framework": None,
        "outputDirectory": "public",
        "functions": {"api/index.py": {"excludeFiles": "public/**"}},
        "redirects": [
            *(
                {"source": f"{site.base}/:page({some})", "destination": f"{site.base}/:page/"}
                for some in folders
            ),
            *([{"source": site.base, "destination": f"{site.base}/"}] if site.base else []),
        ],
        "rewrites": [{"source": f"{site.base}/api/(.*)", "destination": "/api/index"}],
        "headers": _header_rules(site, "/(.*)", "(.*)"),
    }
    return modules | {
        "vercel.json": _json(config, site),
        ".python-version": b"3.12\n",
        "api/index.py": _APP.format(site=site, imports="").encode(),
    }


def _firebase(site: Site, folders: list[str], modules: Files) -> Files:
    function = {"functionId": _FUNCTION, "region": "us-central1"}
    rules = _header_rules(site, "**", "**")
    # Firebase would let browsers keep pages for an hour, past the release whose files they name.
    for some in folders:
        pages = f"^{re.escape(site.base)}/(({some})/)?$"
        rules.append({"regex": pages, "headers": _pairs({"Cache-Control": headers.REVALIDATE})})
    config = {
        "hosting": {
            "public": "public",
            "rewrites": [{"source": f"{site.base}/api/**", "function": function}],
            "headers": rules,
        },
        "functions": [
            {
                "source": "function",
                "codebase": _CODEBASE,
                "runtime": "python312",
                "ignore": ["venv"],
            }
        ],
    }
    main = _APP.format(site=site, imports="from firebase_functions import https_fn\n\n")
    return _under("function/", modules) | {
        "firebase.json": _json(config, site),
        "function/main.py": (main + _FIREBASE_FUNCTION).encode(),
        "function/requirements.txt": b"firebase-functions>=0.4,<1\n",
    }


def _function_modules(sources: Sources) -> Files:
    """Return the function's package, and the modules of the rules that it imports."""
    files = {
        f"{package}/{name}": content
        for package in ("functions", "brython_app")
        for name, content in files_in(sources.code / package, "*.py").items()
    }
    paths = {module_name(path): path for path in files}

    def imports(name: str) -> list[Import]:
        return imports_of(ast.parse(files[paths[name]]))

    needed = {paths[name] for name in reachable("functions.app", paths, imports)}
    needed |= {f"{folder}/__init__.py" for path in needed for folder in PurePosixPath(path).parents}
    return {path: content for path, content in files.items() if path in needed}


def _headers_by_path(site: Site, everything: str, anything: str) -> dict[str, dict[str, str]]:
    """`everything` is the host's pattern for all paths, and `anything` for the rest of one."""
    rules = {everything: headers.SECURITY}
    for home in (f"{site.base}/{site.folder_of(code)}" for code in site.languages):
        rules[f"{home}{headers.HASHED_FOLDER}/{anything}"] = {"Cache-Control": headers.FOREVER}
        rules[f"{home}sw.js"] = {"Cache-Control": headers.NEVER}
    return rules


def _header_rules(site: Site, everything: str, anything: str) -> list[dict[str, object]]:
    rules = _headers_by_path(site, everything, anything)
    return [{"source": source, "headers": _pairs(values)} for source, values in rules.items()]


def _pairs(values: dict[str, str]) -> list[dict[str, str]]:
    return [{"key": key, "value": value} for key, value in values.items()]


def _under(folder: str, files: Files) -> Files:
    return {folder + name: content for name, content in files.items()}


def _json(config: object, site: Site) -> bytes:
    return (json.dumps(_merged(config, json.loads(site.deploy_config)), indent=2) + "\n").encode()


def _merged(ours: Any, theirs: Any) -> Any:
    """Return a host's settings over ours. Their lists go after ours, and take nothing away."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours | {key: _merged(ours.get(key), theirs[key]) for key in theirs}
    if isinstance(ours, list):
        return ours + (theirs if isinstance(theirs, list) else [theirs])
    return theirs
