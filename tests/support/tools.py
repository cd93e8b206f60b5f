"""Programs that some tests need, and running them."""

import os
import queue
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request
from contextlib import contextmanager

import pytest

from tests.support.sites import ROOT


def _runs(path):
    """Return whether a program works. A pyenv shim is on the PATH even when its version is off."""
    try:
        result = subprocess.run([path, "--version"], capture_output=True, timeout=60)
    except OSError:
        return False
    return result.returncode not in (126, 127)  # Not every program knows --version.


def required(*names):
    """Return the path of a program that runs. With none, fail in CI and skip the test elsewhere."""
    if path := next(filter(_runs, filter(None, map(shutil.which, names))), None):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[-1]} is not installed")


def environment(path, python, *requirements):
    """Fill a new virtual environment with the tests' own pip, and return its bin folder."""
    run(python, "-m", "venv", "--without-pip", path)
    pip = (sys.executable, "-m", "pip", "--python", path / "bin" / "python")
    run(*pip, "install", "--quiet", "--no-compile", *requirements)
    return path / "bin"


def wheel_of(source, folder):
    """Build the wheel of a folder or an sdist, as pip does when it installs one."""
    pip = (sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation")
    run(*pip, "--no-index", "--no-cache-dir", "--wheel-dir", folder, source)
    return next(folder.glob("*.whl"))


def with_this_code():
    """Return an environment in which Python imports this checkout, from any folder."""
    return os.environ | {"PYTHONPATH": str(ROOT)}


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@contextmanager
def running(*command, **options):
    """Run a program, and give a function that waits for a line of its output to match."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **pipes, **options) as process:
        lines, seen = queue.Queue(), []

        def read():
            for line in process.stdout:
                lines.put(line)
            lines.put(None)

        def expect(pattern):
            while (line := lines.get(timeout=180)) is not None:
                seen.append(line)
                if found := re.search(pattern, line):
                    return found
            raise AssertionError("The program ended:\n" + "".join(seen))

        reader = threading.Thread(target=read, daemon=True)
        reader.start()
        try:
            yield expect
        finally:
            process.terminate()
            reader.join(30)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(port):
    for _ in range(1200):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise AssertionError(f"Nothing listens on port {port}")


class _StayPut(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_):
        return None


def fetch(url, method="GET", **headers):
    """Return a status, headers and body, with no proxy and no redirect followed."""
    request = urllib.request.Request(
        url, method=method, headers={k.replace("_", "-"): v for k, v in headers.items()}
    )
    try:
        response = urllib.request.build_opener(urllib.request.ProxyHandler({}), _StayPut).open(
            request, timeout=60
        )
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.headers, response.read()
