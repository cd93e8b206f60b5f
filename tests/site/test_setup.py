"""The Makefile's choice of a Python, and the tests' search for their tools."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.sites import ROOT
from tests.support.tools import required


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def test_make_refuses_an_old_python_plainly_and_then_takes_a_new_one(tmp_path):
    def make(*arguments):
        command = [required("make"), *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    pretend = "import sys; sys.version_info = (3, 9); exec(sys.argv[1])"
    as_old = f'exec {sys.executable} -c "{pretend}" "$2"'
    old = program(tmp_path / "old", as_old)
    program(tmp_path / ".venv/bin/python", as_old)  # An earlier try left this behind.
    program(tmp_path / ".venv/bin/pip", "")
    refused = make("serve", f"PYTHON={old}")
    assert refused.returncode != 0
    assert "needs Python 3.11 or later" in refused.stderr
    assert "make serve PYTHON=python3.11" in refused.stderr
    new = program(tmp_path / "new", f'exec {sys.executable} "$@" --without-pip')
    assert make("python", f"PYTHON={new}").returncode == 0
    assert (tmp_path / ".venv/pyvenv.cfg").exists()


def test_a_tool_is_present_only_if_it_runs(tmp_path, monkeypatch):
    program(tmp_path / "shim", "exit 127")
    working = program(tmp_path / "working", "exit 0")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("CI", raising=False)
    assert required("shim", "working") == str(working)
    with pytest.raises(pytest.skip.Exception):
        required("shim")
