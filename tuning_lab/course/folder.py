"""The folder that a course is written to. Nothing but an earlier course is ever overwritten."""

from collections.abc import Mapping
from pathlib import Path

from objectives.wording import quoted

MANIFEST = "tuning-lab-course.txt"  # the names of a course's files, one on each line
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # which file managers leave, and we leave alone


def earlier_files(folder: Path) -> list[Path]:
    """Those of the course that is there. Raises ValueError if anything else is."""
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder that is new or empty.")
    manifest = folder / MANIFEST
    listed = [MANIFEST, *manifest.read_text("utf-8").splitlines()] if manifest.is_file() else []
    ours = {folder / name for name in listed}
    ours |= {path.parent for path in ours}

    found = []
    for path in folder.rglob("*"):
        if path.name in LITTER:
            continue
        if path not in ours or path.is_symlink():
            name = quoted(path.relative_to(folder).as_posix())
            raise ValueError(
                f"{folder} holds {name}, which is no part of a course, so nothing was written. "
                "Name a folder that is new or empty."
            )
        if path.is_file():
            found.append(path)
    return found


def write(folder: Path, site: Mapping[str, str]) -> None:
    """The list comes first, so that a build that is cut short can be run again."""
    for path in earlier_files(folder):
        if path.name != MANIFEST:
            path.unlink()
    for name, text in {MANIFEST: "\n".join(site), **site}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
