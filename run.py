"""Run Tuning Lab from a clone, with nothing but Python 3.11+.

    python run.py [--classroom] [--help]   start the app
    python run.py test [pytest options]    run the tests
    python run.py lint                     run ruff and mypy
    python run.py benchmark [names]        run the benchmarks

What each needs is installed into .venv the first time. After that no network is needed.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
TASKS = {
    "test": [["pytest"]],
    "lint": [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"]],
    "benchmark": [["benchmarks"]],
}


def install(group: str) -> None:
    import tomllib

    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    wanted = (ROOT / "requirements.txt").read_text("utf-8").splitlines() + groups.get(group, [])
    stamp = VENV / f"installed-{group}.txt"
    if stamp.exists() and stamp.read_text("utf-8").splitlines() == wanted:
        return
    print(f"Installing into {VENV}. This happens once, and needs the network.", flush=True)
    if not any(VENV.glob("installed-*.txt")):
        subprocess.run([sys.executable, "-m", "venv", str(VENV)], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", *wanted], check=True)
    stamp.write_text("\n".join(wanted), "utf-8")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Tuning Lab needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    task = arguments.pop(0) if arguments and arguments[0] in TASKS else "app"
    try:
        install(task)
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the reason is above. Fix it and run this again.")
    if task == "app":
        command = [PYTHON, "-P", "-m", "tuning_lab", *arguments]
        os.environ["PYTHONPATH"] = str(ROOT)
        if os.name != "nt":
            os.execv(PYTHON, command)  # so that signals reach the server
        return subprocess.call(command)
    return max(subprocess.call([PYTHON, "-m", *step, *arguments], cwd=ROOT) for step in TASKS[task])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
