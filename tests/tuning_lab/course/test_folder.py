"""A course never overwrites anything but an earlier course."""

import pytest

from tuning_lab.course.command import build
from tuning_lab.course.folder import MANIFEST, write

FIRST = {"index.html": "1", "films/a.js": "a"}
SECOND = {"index.html": "2", "films/b.js": "b"}


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_an_earlier_course_is_replaced_whole(tmp_path):
    folder = tmp_path / "new" / "course"
    write(folder, FIRST)
    (folder / ".DS_Store").write_text("")
    write(folder, SECOND)
    assert contents(folder) == SECOND | {".DS_Store": ""}


@pytest.mark.parametrize("had_a_course", [False, True])
@pytest.mark.parametrize("name", ["notes.txt", "films/mine.js", ".git/config", "index.htm"])
def test_a_folder_with_anything_else_is_left_as_it_is(name, had_a_course, tmp_path):
    if had_a_course:
        write(tmp_path, FIRST)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(SystemExit, match="no part of a course"):
        build(tmp_path)
    assert contents(tmp_path) == before


def test_somebody_elses_front_page_and_links_are_no_course(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("mine")
    write(tmp_path / "course", FIRST)
    (tmp_path / "course" / "index.html").unlink()
    (tmp_path / "course" / "index.html").symlink_to(tmp_path / "site" / "index.html")
    for folder in ("site", "course", "site/index.html"):
        with pytest.raises(ValueError, match="new or empty"):
            write(tmp_path / folder, SECOND)
    assert (tmp_path / "site" / "index.html").read_text() == "mine"


@pytest.mark.parametrize(
    ("view", "cause"), [("nothing", "one link"), ("/?kappa=many", "“kappa” is wrong")]
)
def test_a_broken_lesson_is_named_and_nothing_is_written(view, cause, tmp_path, monkeypatch):
    (tmp_path / "mine.md").write_text(
        f"# T\n## Predict\n- a\n- b\n## View\n{view}\n## Explain\nSo."
    )
    monkeypatch.setenv("TUNING_LAB_LESSONS", str(tmp_path))
    with pytest.raises(SystemExit, match=f"mine.md.*{cause}"):
        build(tmp_path / "course")
    assert not (tmp_path / "course").exists()
