"""Installed away from the checkout. This fetches packages, so it runs only where CI is set."""

import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.serving import ROOT, served

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI"), reason="Installation tests need a package index. Set CI=true."
)


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@pytest.fixture
def clone(tmp_path):
    subprocess.run(["git", "clone", "--quiet", str(ROOT), str(tmp_path / "clone")], check=True)
    return tmp_path / "clone"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_serves_every_page(source, clone, tmp_path, visit):
    package = f"git+{clone.as_uri()}"
    if source == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, clone)
        (package,) = tmp_path.glob("*.whl")
        tops = {name.split("/")[0] for name in zipfile.ZipFile(package).namelist()}
        assert {top for top in tops if not top.endswith(".dist-info")} == {
            "objectives",
            "strategies",
            "tuning_lab",
        }
    # A new environment, which borrows this one's dependencies rather than fetch them again.
    home = tmp_path / "environment"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", str(home)], check=True)
    paths = sysconfig.get_paths("venv", {"base": str(home)})
    (Path(paths["purelib"]) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip("--python", home, "install", package)
    clone.rename(tmp_path / "gone")
    with served(
        command=[str(Path(paths["scripts"]) / "tuning-lab"), "--no-browser"], cwd=tmp_path
    ) as server:
        for link, step in {
            "/": 5,
            "/compare": 30,
            "/two-dimensions": 9,
            "/tune": 15,
            "/lessons": 4,
        }.items():
            visit(link, at=server).at(step)
        assert "Traceback" not in server.log.read_text()
