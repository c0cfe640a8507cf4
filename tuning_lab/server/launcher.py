"""The `tuning-lab` command. It hands app.py to Streamlit."""

import argparse
import os
from pathlib import Path


def main() -> None:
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
    options, flags = parser.parse_known_args()

    if options.lessons:
        if not options.lessons.expanduser().is_dir():
            parser.error(f"--lessons: there is no folder {options.lessons}")
        os.environ["TUNING_LAB_LESSONS"] = str(options.lessons.expanduser().resolve())
    if options.port is not None:
        if not 0 <= options.port <= 65535:
            parser.error("--port must be from 0 to 65535")
        flags.append(f"--server.port={options.port}")
    # Said outright, so that a personal Streamlit configuration cannot widen it.
    flags.insert(0, f"--server.address={'0.0.0.0' if options.classroom else '127.0.0.1'}")
    if not options.no_browser:
        os.environ["TUNING_LAB_OPEN_BROWSER"] = "1"
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the server's own matrices are tiny

    from streamlit.web import cli

    cli.main(["run", str(Path(__file__).with_name("app.py")), *flags], "streamlit")
