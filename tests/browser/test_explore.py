import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import changed
from tests.serving import served


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_first_screen_shows_the_model_and_fits(visit, theme):
    lab = visit(theme=theme)
    lab.at(5)
    lab.assert_fits()
    expect(lab.caption).to_contain_text("The LCB is lowest at")
    for name in ("GP mean", "Uncertainty", "LCB", "Warm-up", "Best so far", "Next", "Iteration"):
        expect(lab.chart).to_contain_text(name)
    assert (lab.pixels().mean() > 128) == (theme == "light")
    sizes = lab.chart.locator("text").evaluate_all(
        "all => all.map(t => getComputedStyle(t).fontSize)"
    )
    assert min(float(size[:-2]) for size in sizes) >= 14


def test_the_chart_follows_a_change_of_theme(visit):
    lab = visit()
    lab.page.emulate_media(color_scheme="dark")
    expect(lab.chart.locator(".main-svg").first).to_have_css("background-color", "rgb(14, 17, 23)")


def test_keys_and_buttons_step_without_the_server_or_a_blank_frame(visit):
    lab = visit()
    lab.page.evaluate("""() => {
        window.drawnLengths = [];
        const watch = () => {
            drawnLengths.push(document.querySelector('.chart .js-line')?.getTotalLength() ?? 0);
            requestAnimationFrame(watch);
        };
        watch();
    }""")
    lab.traffic.sent.clear()
    keys = {"ArrowRight": 6, "PageDown": 7, "ArrowLeft": 6, "PageUp": 5, "End": 30, "Home": 0}
    for key, step in keys.items():
        lab.press(key, step)
    for name, step in {"Next": 1, "Last": 30, "Back": 29, "First": 0}.items():
        lab.page.get_by_role("button", name=name, exact=True).click()
        lab.at(step)
    lab.page.get_by_role("slider", name="Step", exact=True).fill("12")
    lab.at(12)
    assert lab.traffic.sent == [] and lab.query["step"] == "12"
    assert min(lab.page.evaluate("drawnLengths")) > 500


def test_play_runs_to_the_end_and_pauses(visit):
    lab = visit("/?budget=9")
    lab.page.get_by_label("Speed").select_option("10×")
    lab.caption.click()
    lab.press("Space", 9)
    expect(lab.page.get_by_role("button", name="Play")).to_be_visible()
    lab.page.get_by_label("Speed").select_option("0.5×")
    lab.press("Space", 0)
    lab.page.get_by_role("button", name="Pause").click()
    lab.page.wait_for_timeout(2300)
    lab.at(0)


def test_a_zoom_survives_a_step_and_a_double_click_undoes_it(visit):
    lab = visit()
    whole = lab.pixels()
    x, y = lab.position(3)
    lab.page.mouse.move(x, y - 80)
    lab.page.mouse.down()
    lab.page.mouse.move(x + 200, y + 80, steps=5)
    lab.page.mouse.up()
    lab.press("ArrowRight", 6)
    lab.press("ArrowLeft", 5)
    lab.settle()
    assert changed(whole, lab.pixels()) > 1000
    lab.page.mouse.dblclick(x, y)
    lab.settle()
    assert changed(whole, lab.pixels()) == 0


def test_a_setting_that_may_be_empty_can_be_emptied(visit):
    lab = visit("/?strategy=hill-climbing&start=8.4")
    expect(lab.page.get_by_label("Start", exact=True)).to_have_value("8.4")
    lab.type("Start", "")
    assert "start" not in lab.query


def test_full_screen_enlarges_the_chart(visit):
    lab = visit()
    lab.page.get_by_role("button", name="Full screen").click()
    lab.page.wait_for_function("document.querySelector('.chart .main-svg').clientWidth > 1200")
    lab.press("ArrowRight", 6)
    lab.assert_fits()


@pytest.mark.parametrize(
    ("query", "step"),
    [
        ("", 4),
        ("", 5),
        ("strategy=grid", 3),
        ("strategy=hill-climbing&restarts=3", 8),
        ("strategy=tpe", 6),
        ("acquisition=ei&samples=2", 6),
        ("hidden=on", 6),
        ("formula=ln(x-5)", 7),
    ],
)
def test_a_step_looks_the_same_however_it_is_reached(visit, query, step):
    visit(f"/?{query}&step={step}").assert_steps_by_pixels(step)


def test_a_setting_keeps_the_step_and_the_address_restores_the_view(visit):
    lab = visit("/?step=8")
    before = lab.caption.inner_text()
    lab.page.get_by_role("slider", name="κ").press("End")
    expect(lab.caption).not_to_have_text(before)
    lab.at(8)
    lab.press("PageDown", 9)  # a remote must not move the focused slider
    lab.settle()
    assert (lab.query["kappa"], lab.query["step"], lab.query["budget"]) == ("10", "9", "30")
    other = visit(lab.address.removeprefix(lab.url))
    assert other.caption.inner_text() == lab.caption.inner_text()
    assert changed(other.pixels(), lab.pixels()) == 0


def test_arrows_step_after_a_control_is_clicked(visit):
    lab = visit("/?step=20&start=8.4&step_size=0.1")
    lab.pick("Function", "Six peaks")
    lab.press("ArrowRight", 21)
    lab.click("Hill climbing")
    lab.at(18)
    assert (lab.query["goal"], lab.query["start"]) == ("maximize", "8.4")
    lab.click("Grid search")
    lab.at(21)
    lab.press("ArrowRight", 22)
    assert lab.query["strategy"] == "grid"


def test_a_new_seed_gives_a_new_search(visit):
    lab = visit("/?strategy=random")
    before = lab.pixels()
    lab.click("More settings")
    lab.click("New seed")
    assert lab.query["seed"] != "0" and changed(before, lab.pixels()) > 100


def test_a_closed_fold_keeps_its_settings(visit):
    lab = visit("/?step=8")
    lab.click("Look inside")
    lab.type("Length scale", "0.7")
    lab.pick("Kernel", "RBF")
    lab.click("Look inside")
    lab.click("Stop")
    lab.click("Look inside")
    expect(lab.page.get_by_label("Length scale", exact=True)).to_have_value("0.7")
    expect(lab.page.get_by_role("combobox", name="Kernel")).to_have_value("RBF")
    assert (lab.query["length_scale"], lab.query["kernel"]) == ("0.7", "rbf")
    lab.at(8)


def test_hover_table_and_source(visit):
    lab = visit("/?strategy=grid&budget=11&function=bowl&step=4")
    lab.chart.locator(".trace:has(.point:nth-child(4)) .point").nth(3).hover(force=True)
    expect(lab.chart.locator(".hovertext")).to_have_text("Iteration 4x = 3value 1.089")
    lab.click("Table of evaluations")
    expect(lab.page.locator(".player tr")).to_have_count(5)
    lab.click("Its source code")
    expect(lab.page.get_by_test_id("stCode")).to_contain_text("class GridSearch(Strategy)")


def test_a_bad_link_opens_with_a_notice_in_plain_text(visit):
    lab = visit("/?kappa=<img src=x>**b**&budget=12")
    expect(lab.page.locator(".lab-notice")).to_contain_text(
        re.compile(r"“kappa”.*<img src=x>\*\*b")
    )
    assert (lab.query["kappa"], lab.query["budget"]) == ("2", "12")
    lab.assert_fits()


def test_a_formula_is_typeset_and_a_wrong_one_stays_in_its_box(visit):
    lab = visit()
    lab.pick("Function", "Your own formula")
    lab.type("f(x) =", "y = 1/2x")
    expect(lab.page.get_by_role("alert").first).to_contain_text("ambiguous")
    expect(lab.page.get_by_label("f(x) =", exact=True)).to_have_value("y = 1/2x")
    lab.type("f(x) =", "y = |X − 5|²")
    expect(lab.page.locator(".katex annotation")).to_contain_text(r"\left|x - 5\right|^{2}")
    assert lab.query["formula"] == "y = |X − 5|²"


def test_hide_click_undo_reveal_and_a_link_that_restores_it_all(visit):
    lab = visit("/?function=forrester&step=7")
    lab.click("Take part")
    lab.click("Hide the function")
    assert not re.search("forrester|True function|katex-html", lab.page.inner_html("#root"), re.I)
    assert "forrester" not in lab.address
    lab.page.mouse.click(*lab.position(2.5))  # nothing happens until choosing is on
    lab.click("Choose the next point")
    assert "points" not in lab.query
    lab.page.mouse.dblclick(*lab.position(2.5))
    lab.at(8)
    lab.settle()
    first = lab.query["points"]
    assert len(first.split(",")) == 8 and float(first.split(",")[-1][:-1]) == pytest.approx(
        2.5, abs=0.03
    )
    lab.type("Click the chart, or x =", "eleven")
    expect(lab.page.locator(".problem")).to_contain_text("number from 0 to 10")
    expect(lab.page.locator("[name=x]")).to_have_value("eleven")
    lab.type("Click the chart, or x =", "9,5")
    lab.at(9)
    assert lab.query["points"] == first + ",9.5y"

    other = visit(lab.address.removeprefix(lab.url))
    assert changed(other.pixels(), lab.pixels()) == 0
    for each in (lab, other):
        each.click("Undo")
        each.at(8)
        assert each.query["points"] == first
        each.click("Reveal")
        expect(each.page.get_by_role("heading", name="Forrester")).to_be_visible()
        expect(each.page.get_by_role("combobox", name="Function")).to_have_value("Forrester")
        expect(each.chart).to_contain_text("True function")
    lab.click("Undo")
    lab.at(7)
    assert "points" not in lab.query and lab.query["function"] == "forrester"


def test_keep_these_points(visit):
    lab = visit("/?choose=on&step=9")
    lab.click("Keep these points")
    assert len(lab.query["points"].split(",")) == 9
    lab.click("Unpin all 9")
    assert "points" not in lab.query and lab.query["step"] == "9"


def test_you_against_the_strategies(visit):
    lab = visit("/?turns=3")
    lab.click("Take part")
    lab.click("You against the strategies")
    for step, x in enumerate((2, 5, 8), start=1):
        expect(lab.caption).to_contain_text("Your turn")
        lab.page.mouse.click(*lab.position(x))
        lab.at(step)
    expect(lab.caption).to_contain_text("budget is spent")
    lab.click("Reveal")
    expect(lab.page.get_by_role("heading", name="Mystery function")).to_be_visible()
    for name in ("You", "Grid search", "Random search", "Hill climbing", "Bayesian optimization"):
        expect(lab.caption).to_contain_text(name)
    lab.assert_fits()
    lab.click("Play again")
    lab.at(0)
    assert "secret" in lab.query


def test_it_works_under_a_base_path(visit):
    with served("--server.baseUrlPath=course/lab") as other:
        lab = visit("/course/lab/", at=other)
        lab.press("ArrowRight", 6)
        assert "/course/lab/?" in lab.address
