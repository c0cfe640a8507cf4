"""Students join a classroom."""

import segno
from playwright.sync_api import expect

from tests.serving import served


def test_a_classroom_shows_its_address_and_a_code_for_the_present_view(visit):
    with served("--classroom") as server:
        lecturer, student = (visit("/?function=decoy", at=server) for _ in range(2))
        lecturer.press("ArrowRight", 6)
        lecturer.click("Join")
        dialog = lecturer.page.get_by_role("dialog")
        if "no network" in server.log.read_text():
            expect(dialog).to_contain_text("on no network")
        else:
            expect(dialog).to_contain_text("Anyone on this network can open")
            address = dialog.locator(".lab-join p").inner_text()
            assert f"Students join at {address}/" in server.log.read_text()
            code = segno.make_qr(address + lecturer.address.removeprefix(lecturer.url), error="L")
            assert dialog.locator("img").get_attribute("src") == code.png_data_uri(
                scale=8, border=4
            )
        student.click("Grid search")
        student.at(5)
        assert "LCB" in lecturer.caption.inner_text() and lecturer.query["step"] == "6"
