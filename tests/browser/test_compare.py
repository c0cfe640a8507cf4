import pytest
from playwright.sync_api import expect

from tests.browser.lab import changed


@pytest.mark.parametrize(
    "link", ["/compare", "/compare?view=many-seeds&seeds=20", "/two-dimensions"]
)
def test_the_page_fits_in_both_themes(visit, link):
    lab = visit(link)
    lab.assert_fits()
    lab.switch_to_dark()
    lab.assert_fits()


@pytest.mark.parametrize(
    ("link", "step"),
    [
        ("/compare?", 6),
        ("/compare?view=many-seeds&seeds=10", 5),
        ("/compare?view=every-function&seeds=10&budget=9", 5),
        ("/two-dimensions?", 4),
        ("/two-dimensions?", 6),
        ("/two-dimensions?view=grid-and-random", 3),
    ],
)
def test_a_step_looks_the_same_however_it_is_reached(visit, link, step):
    visit(f"{link}&step={step}").assert_steps_by_pixels(step)


# A step of TPE changes either the good points or the bad, so it takes a few to change both.
@pytest.mark.parametrize(("strategy", "later"), [("bayesian", 7), ("tpe", 9)])
def test_each_map_changes_from_step_to_step(visit, strategy, later):
    lab = visit(f"/two-dimensions?strategy={strategy}&step=6")
    lab.page.add_style_tag(content=".scatterlayer { display: none }")  # leave only the maps
    maps = lab.chart.locator(".heatmaplayer image").all()
    assert len(maps) == 3
    before = [lab.pixels(each) for each in maps]
    for step in range(7, later + 1):
        lab.press("PageDown", step)
    for each, earlier in zip(maps, before, strict=True):
        assert (abs(lab.pixels(each) - earlier).max(axis=2) > 3).mean() > 0.01


def test_settings_carry_over_and_survive_a_change_of_page(visit):
    lab = visit("/?formula=x%C2%B2-6x&kappa=3.5&budget=12&step=7")
    explored = lab.pixels()
    lab.go_to("Compare")
    lab.at(12)
    assert "/compare?" in lab.address
    assert (lab.query["formula"], lab.query["kappa"]) == ("x²-6x", "3.5")
    lab.go_to("Two dimensions")
    expect(lab.page.get_by_role("heading", name="Branin")).to_be_visible()
    lab.go_to("Explore")
    lab.at(7)
    assert changed(explored, lab.pixels()) == 0


def test_many_seeds_show_progress_and_one_run_opens_in_explore(visit):
    lab = visit("/compare?function=decoy&budget=21")
    with lab.passing_text("Running the seeds"):
        lab.click("Many seeds")
    expect(lab.page.locator(".note").first).to_contain_text("Seeds 0 to 99")
    lab.click("Every run, at its end")
    best = lab.page.locator("tr", has_text="Bayesian").nth(17).locator("td").nth(2).inner_text()
    lab.click("Open one run in Explore")
    lab.page.get_by_role("spinbutton", name="The run's seed").fill("17")  # and no Enter
    lab.click("Open in Explore")
    expect(lab.caption).to_contain_text(f"Best found: {best} ")
    assert (lab.query["seed"], lab.query["function"]) == ("17", "decoy")


def test_a_hidden_function_stays_hidden_until_it_is_revealed(visit):
    lab = visit("/?function=forrester&hidden=on")
    lab.go_to("Compare")
    expect(lab.page.get_by_text("would give it away")).to_be_visible()
    assert "forrester" not in (lab.page.inner_html("#root") + lab.address).lower()
    lab.click("Reveal")
    expect(lab.page.get_by_role("heading", name="Forrester")).to_be_visible()
