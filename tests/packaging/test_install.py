"""Installs as an author would make them, in new environments outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import Distribution
from pathlib import Path

import pytest

from tests.support.paths import DOCS, ROOT, SITE, recipe
from tests.support.rules_files import HALVES
from tooling.environment import PYTHON, UV, find_python

OLDEST, NEWEST = "3.11", "3.14"


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def environment(version, folder):
    """The scripts of a new environment, with pip among them."""
    run(UV, "venv", "--seed", "--no-project", "--python", find_python(version), folder / "venv")
    return folder / "venv/bin"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit, without anything that git ignores."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for arguments in (
        ["init", "-b", "main"],
        ["add", "."],
        [*identity, "commit", "--no-gpg-sign", "-m", "Test"],
    ):
        run("git", *arguments, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """One whole build: pip makes it from the sdist of a commit, which proves all three.

    On this Python, Pyodide compiles the bytecode. `make site` has shown that pyodide-build can.
    """
    dist = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", "--outdir", dist, repository)
    run(
        environment(OLDEST, dist) / "pip", "wheel", "--wheel-dir", dist, next(dist.glob("*.tar.gz"))
    )
    return next(dist.glob("*.whl"))


@pytest.fixture
def prove(tmp_path, visit, serve):
    def prove_install(scripts):
        bare = {"cwd": tmp_path, "env": {"PATH": str(scripts), "LANG": "C.UTF-8"}}  # so no Node
        assert "33 moves" in run("divisor-game", "solve", "1,000", **bare)
        (tmp_path / "halves.py").write_text(HALVES)
        assert "Bob wins" in run("divisor-game", "solve", "5", "--rules", "halves.py", **bare)
        refused = subprocess.run(["divisor-game", "check", "."], capture_output=True, **bare)
        assert refused.returncode == 2 and b"[check]" in refused.stderr and not refused.stdout
        run("divisor-game", "export", "out", **bare)
        host = serve(tmp_path)
        host.headers = {}
        visit(f"{host.url}out/embed.html?n=9&view=play").number_is("9")

        run(UV, "pip", "install", "--python", scripts / "python", "mkdocs==1.6.1")
        (tmp_path / "docs").mkdir()
        for name in ("mkdocs.yml", "docs/index.md"):
            (tmp_path / name).write_text(recipe(name))
        run("mkdocs", "build", "--strict", **bare)
        assert "From 12, Alice wins." in (tmp_path / "site/index.html").read_text()

    return prove_install


@pytest.mark.thorough
@pytest.mark.parametrize("version", [OLDEST, NEWEST])
def test_the_wheel_needs_no_node_and_no_network(wheel, prove, version, tmp_path):
    scripts = environment(version, tmp_path)
    run(scripts / "pip", "install", "--no-index", wheel, env={"PATH": str(scripts)})
    prove(scripts)
    run(UV, "pip", "install", "--python", scripts / "python", f"{wheel}[check]")
    # Python 3.11 could not read this line, so the verdict is not this Python's.
    source = 'def f(n): return f"{dict(p=n % 2)["p"]}" == "0"'
    check = f"import divisor_game as d; print(d.checker.check({source!r}).status)"
    assert run(scripts / "python", "-c", check, env={}) == "correct\n"


@pytest.mark.thorough
def test_the_wheel_declares_the_licences_of_what_it_holds(wheel):
    (package,) = Distribution.discover(path=[str(wheel)])
    declared = package.metadata["License-Expression"].split(" AND ")
    assert {"MIT", "MPL-2.0", "Python-2.0.1", "BSD-3-Clause"} <= set(declared)
    texts = "".join(it.read_text() for it in package.files if "licenses" in it.parts)
    assert "Mozilla Public License" in texts and "PYTHON SOFTWARE FOUNDATION" in texts


def install_line(title, scripts, folder, **addresses):
    """As the Install page has it, with those addresses filled in."""
    page = (DOCS / "embed/install.md").read_text()
    line = re.search(f'title="{title}"\n(.*)\n', page)[1]
    for word, address in addresses.items():
        line = line.replace(word.replace("_", "-"), address)
    (folder / "requirements.txt").write_text(line)
    run(scripts / "pip", "install", "-r", folder / "requirements.txt")


def test_the_line_that_installs_the_sites_wheel(serve, tmp_path, prove):
    scripts, (wheel,) = environment(OLDEST, tmp_path), SITE.glob("downloads/*.whl")
    site = serve(SITE).url.rstrip("/")
    install_line("requirements.txt", scripts, tmp_path, THIS_SITE=site, WHEEL=wheel.name)
    assert (scripts / "mkdocs").exists()
    prove(scripts)


@pytest.mark.thorough
def test_the_line_that_installs_from_git(repository, serve, tmp_path, prove):
    """On the Python that pyodide-build runs on."""
    scripts = environment(PYTHON, tmp_path)
    run("git", "update-server-info", cwd=repository)
    address = f"{serve(repository).url}.git"
    install_line("requirements.txt, from git", scripts, tmp_path, THIS_REPOSITORY=address)
    prove(scripts)


def test_without_node_the_error_says_so(repository, tmp_path):
    command = [sys.executable, "-m", "build", "--no-isolation", "--wheel", "--outdir", tmp_path]
    no_node = os.environ | {"PATH": str(Path(sys.executable).parent)}
    result = subprocess.run(command, cwd=repository, env=no_node, capture_output=True, text=True)
    assert result.returncode and "needs Node.js" in result.stdout + result.stderr
    assert not list(tmp_path.glob("*.whl"))
