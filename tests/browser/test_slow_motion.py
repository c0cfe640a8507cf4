"""One evaluation as a few beats, beside its pseudocode."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.lab import changed

STEP = 6
EVALUATE = "evaluate f(x)"
KEEP = "keep it if it is the best"
RECORD_LIT_LINES = """code => {
    const lines = [];
    const record = () => lines.push(code.querySelector('[aria-current]').textContent);
    new MutationObserver(record).observe(code, { subtree: true, attributes: true });
    return lines;
}"""
LIT_LINES = {
    "Grid search": ["x = the next grid point", EVALUATE, KEEP],
    "Random search": ["x = a random draw", EVALUATE, KEEP],
    "Hill climbing": ["x = a start or a neighbor", EVALUATE, "move to the best neighbor"],
    "Bayesian optimization": [
        "take the points so far",
        "fit the mean μ",
        "find the band μ ± 2σ",
        "LCB = μ − κσ",
        "x = its lowest point",
        EVALUATE,
        "until converged",
    ],
    "TPE": [
        "split into good and bad",
        "fit densities l and g",
        "divide l by g",
        "x = the draw with top l/g",
        EVALUATE,
    ],
}


def assert_beats_by_keys(lab, lines):
    """Each beat has its own line, sentence and picture, which is the same on the way back."""
    pictures = []
    captions = set()
    for beat, line in enumerate(lines, start=1):
        lab.at(STEP, beat)
        expect(lab.lit_line).to_have_text(line)
        pictures.append(lab.pixels())
        captions.add(lab.caption.inner_text())
        lab.page.keyboard.press("ArrowRight")
    lab.at(STEP + 1, beat=1)
    assert len(captions) == len(lines)
    for earlier, later in pairwise(pictures):
        assert changed(earlier, later) > 30
    for beat in range(len(lines), 0, -1):
        lab.press("ArrowLeft", STEP, beat)
        assert changed(pictures[beat - 1], lab.pixels()) == 0


def assert_play_lights_each_line(lab, lines):
    """In the last step, after which it ends by itself."""
    lab.page.get_by_role("slider", name="Step", exact=True).fill(str(STEP + 1))
    lit = lab.page.locator(".code").evaluate_handle(RECORD_LIT_LINES)
    lab.button("Play").click()
    lab.at(STEP + 2, beat=1)
    expect(lab.button("Play")).to_be_visible()
    assert lit.json_value() == [*lines[1:], "return the best point"]


def test_every_strategy_has_beats_that_need_no_server(visit):
    lab = visit(f"/?budget={STEP + 2}&restarts=3&step={STEP}")
    lab.page.get_by_label("Speed").select_option("10×")
    lab.click("Slow motion")
    for strategy, lines in LIT_LINES.items():
        lab.click(strategy)
        lab.traffic.sent.clear()
        lab.page.get_by_role("slider", name="Step", exact=True).fill(str(STEP))
        assert_beats_by_keys(lab, lines)
        lab.assert_fits()
        assert_play_lights_each_line(lab, lines)
        assert lab.traffic.sent == []


def test_a_beat_is_kept_in_the_link_and_in_slides(visit, offline):
    lab = visit(f"/?step={STEP}")
    whole_step = lab.pixels()
    switch = lab.page.get_by_role("switch", name="Slow motion")
    switch.click()
    for beat in (2, 3):
        lab.press("PageDown", STEP, beat)
    assert (lab.query["slow"], lab.query["beat"]) == ("on", "3")
    pixels = lab.pixels()
    lab.reload().at(STEP, beat=3)
    expect(switch).to_be_checked()
    assert changed(pixels, lab.pixels()) == 0

    switch.click()
    lab.settle()
    assert "slow" not in lab.query
    assert "beat" not in lab.query
    assert changed(whole_step, lab.pixels()) == 0

    switch.click()
    lab.press("PageDown", STEP, beat=2)
    slides = offline(lab.saved("Slides as HTML"))
    slides.at(STEP, beat=2)
    slides.press("ArrowRight", STEP, beat=3)
    expect(slides.lit_line).to_have_text("find the band μ ± 2σ")
    slides.assert_fits()
