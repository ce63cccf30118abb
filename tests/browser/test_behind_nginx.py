from playwright.sync_api import expect

from tests.browser.checks import PHONE
from tests.browser.frame import wait_for_step
from tests.support.nginx import nginx
from tests.support.server import Server, free_port
from tests.support.waiting import eventually


def test_pages_socket_qr_and_links_work_under_the_manuals_nginx_prefix(tmp_path, device, seed_file):
    port, failures, frames = free_port(), [], []
    root = f"https://party.test:{port}/games"
    flags = ("--public-url", root, "--trusted-proxy", "127.0.0.1")

    def visit(url, name):
        page = device(size=PHONE, ignore_https_errors=True)
        page.on("response", lambda answer: answer.status < 400 or failures.append(answer.url))
        page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
        page.goto(url)
        if name:
            page.get_by_role("textbox").fill(name)
            page.get_by_role("textbox").press("Enter")
        return page

    server = Server(tmp_path, flags=flags, seed_file=seed_file)
    with server, nginx(tmp_path, port, server.port):
        table = server.table("foodie-frenzy", start=False, first=0)
        host = visit(f"{root}/t/{table.code}#seat={table.tokens[0]}", None)
        link = host.get_by_role("textbox", name="Invitation link")
        expect(link).to_have_value(f"{root}/t/{table.code}")
        qr = host.get_by_role("img", name="QR code")
        eventually(lambda: qr.evaluate("image => image.naturalWidth"))
        guest = visit(link.input_value(), "Ben")
        expect(host.get_by_text("Ben").first).to_be_visible()
        host.get_by_role("button", name="Deal the cards").click()
        wait_for_step(guest, 1)
        expect(visit(root, None).get_by_role("button", name="Host a table").first).to_be_visible()
        assert failures == []
    assert any('"status":"playing"' in frame for frame in frames)
    assert table.tokens[0] not in (tmp_path / "access.log").read_text()
