"""nginx with the manual's own block, on a port and a certificate of the test's."""

import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import needed
from tests.support.waiting import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    %s
}
"""


def _block(folder, port, upstream_port):
    (block,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/example.org": str(folder),
        "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
    }.items():
        assert theirs in block
        block = block.replace(theirs, ours)
    return block


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, upstream_port):
    program = needed("nginx")
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=party.test"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*certify.split(), *files], cwd=folder, capture_output=True, check=True)
    (folder / "nginx.conf").write_text(SURROUNDINGS % _block(folder, port, upstream_port))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: _listening(port))
            yield
        finally:
            process.terminate()
