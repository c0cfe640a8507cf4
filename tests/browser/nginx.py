"""nginx on a free port, set up as docs/hosting.md shows."""

from contextlib import contextmanager
from types import SimpleNamespace

from tests.manual import PAGES, blocks
from tests.programs import free_port, program, started
from tests.serving import ROOT

AT_THE_ROOT, UNDER_A_PREFIX = blocks("nginx", PAGES[ROOT / "docs" / "hosting.md"])

# One process, which writes only in its own folder.
SURROUNDINGS = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    SITE
}
"""


@contextmanager
def nginx(site, server, folder):
    """Only the two ports differ from the docs."""
    port = free_port()
    site = replaced(site, "listen 80;", f"listen 127.0.0.1:{port};")
    site = replaced(site, "127.0.0.1:8501", f"127.0.0.1:{server.port}")
    (folder / "nginx.conf").write_text(replaced(SURROUNDINGS, "SITE", site))
    command = [program("nginx", "nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with started(command, port, folder / "nginx.log"):
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port)


def replaced(text, old, new):
    assert old in text
    return text.replace(old, new)
