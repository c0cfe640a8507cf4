"""`tuning-lab course FOLDER`."""

import sys
from pathlib import Path

from tuning_lab.course.folder import earlier_files, write
from tuning_lab.course.site import site
from tuning_lab.lessons.library import library

LINES_IN_A_LOG = 10


def build(folder: Path) -> None:
    """All of it is made before any of it is written, so a mistake leaves the folder as it was."""
    try:
        earlier_files(folder)
        made = site(library(), show_progress)
        write(folder, made)
    except (ValueError, OSError) as error:
        sys.exit(f"\n{error}")
    except KeyboardInterrupt:
        sys.exit("\nStopped.")
    megabytes = sum(map(len, made.values())) / 10**6
    print(f"The course is in {folder} ({megabytes:.0f} MB).")
    print("Open its index.html, or copy the whole folder to any static host.")


def show_progress(done: int, total: int) -> None:
    line = f"Working out the views: {done} of {total}"
    if sys.stdout.isatty():
        print(f"\r{line}", end="\n" if done == total else "", flush=True)
    elif done == total or done % (total // LINES_IN_A_LOG + 1) == 0:
        print(line, flush=True)
