"""Make the README's animation from the running app: python -m docs.animate"""

import io
from pathlib import Path

from PIL import Image

from tests.browser.lab import Lab
from tests.serving import chromium, served

FIRST = 5
LAST = 14

with served() as server, chromium() as browser:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    lab = Lab(page, server.url).open(f"/?budget={LAST}&step={FIRST}")
    frames = []
    for step in range(FIRST, LAST + 1):
        frames.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
        lab.press("ArrowRight", min(step + 1, LAST))

pauses = [2200, *[1300] * (len(frames) - 2), 3000]
path = Path(__file__).with_name("explore.gif")
frames[0].save(path, save_all=True, append_images=frames[1:], duration=pauses, loop=0)
