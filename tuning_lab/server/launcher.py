"""The `tuning-lab` command. It hands app.py to Streamlit."""

import argparse
import gc
import os
from pathlib import Path

APP = Path(__file__).with_name("app.py")
HIGHEST_PORT = 65535
OBJECTS_BETWEEN_COLLECTIONS = 50_000  # imports and films make many objects, and little garbage


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tuning-lab",
        description="Teach hyperparameter search in a browser.",
        epilog="Other options go to Streamlit, such as --server.baseUrlPath=lab.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--classroom", action="store_true", help="let anyone on the local network open the app"
    )
    parser.add_argument("--lessons", type=Path, metavar="FOLDER", help="add your own lessons")
    parser.add_argument("--port", type=int, help="default: the first free one from 8501")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    return parser


def main() -> None:
    parser = argument_parser()
    options, others = parser.parse_known_args()

    # Said outright, so that a personal Streamlit configuration cannot widen it.
    address = "0.0.0.0" if options.classroom else "127.0.0.1"
    flags = [f"--server.address={address}", *others]
    if options.port is not None:
        if not 0 <= options.port <= HIGHEST_PORT:
            parser.error(f"--port must be from 0 to {HIGHEST_PORT}")
        flags.append(f"--server.port={options.port}")

    if options.lessons:
        folder = options.lessons.expanduser().resolve()
        if not folder.is_dir():
            parser.error(f"--lessons: there is no folder {options.lessons}")
        os.environ["TUNING_LAB_LESSONS"] = str(folder)
    if not options.no_browser:
        os.environ["TUNING_LAB_OPEN_BROWSER"] = "1"
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the server's own matrices are tiny
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)

    from streamlit.web import cli  # only now, so that --help and a mistake are answered at once

    cli.main(["run", str(APP), *flags], "streamlit")
