"""Explore's ways for a class to take part: hiding, choosing points, undo and the game."""

import secrets
from typing import Any

import streamlit as st

from tuning_lab.explore import film as explore
from tuning_lab.explore import pins
from tuning_lab.links.links import Values
from tuning_lab.widgets.controls import Controls
from tuning_lab.widgets.player import Action


class TakePart:
    def __init__(self, controls: Controls, values: Values) -> None:
        self.controls, self.values = controls, values
        # Each entry is the pins and the step from before a change.
        self.undo: list[tuple[tuple[pins.Pin, ...], int]] = st.session_state.setdefault("undo", [])

    def widgets(self) -> None:
        self.controls.widget("hidden")
        st.button("Mystery function", on_click=self.draw_mystery, icon=":material/help:")
        if not self.values["game"]:
            self.controls.widget("guess")
            self.controls.widget("choose")
        self.controls.widget("game", on_change=self.toggle_game)
        if self.values["game"]:
            self.controls.widget("turns")

    @property
    def choosing(self) -> bool:
        if self.values["game"]:
            return bool(self.values["hidden"] or not self.values["points"])
        return bool(self.values["choose"])

    def buttons(self) -> dict[str, str]:
        game, hidden, pinned = self.values["game"], self.values["hidden"], self.values["points"]
        offered = {
            "keep": ("Keep these points", self.choosing and not game),
            "undo": ("Undo", (pinned or self.undo) and (self.choosing or not game)),
            "clear": (f"Unpin all {len(pinned)}", pinned and not game),
            "reveal": ("Reveal", hidden),
            "again": ("Play again", game and not hidden),
        }
        return {kind: label for kind, (label, shown) in offered.items() if shown}

    def options(self) -> dict[str, Any]:
        return {"choosing": self.choosing, "problem": st.session_state.pop("problem", "")}

    def act(self, action: Action) -> None:
        pinned, step = self.controls["points"], int(action["step"])
        match action["kind"]:
            case "choose":
                run = explore.run_of(self.values)
                step = len(run) if self.values["game"] else step
                try:
                    self.pin(pins.with_choice(run, step, str(action["text"])), step)
                except ValueError as error:
                    st.session_state["problem"] = str(error)
            case "keep":
                self.pin(pins.kept(explore.run_of(self.values), step), step)
            case "clear":
                self.pin((), step)
                self.controls.jump(step)
            case "undo":
                from_link = pins.before_last_choice(pinned), max(len(pinned) - 1, 0)
                earlier, step = self.undo.pop() if self.undo else from_link
                self.controls.set(points=earlier)
                self.controls.jump(step)
            case "reveal":
                self.controls.set(hidden=False)
                if self.values["game"]:
                    self.controls.jump(None)
            case "again":
                self.draw_mystery()

    def pin(self, points: tuple[pins.Pin, ...], step: int) -> None:
        self.undo[:] = [*self.undo[-199:], (self.controls["points"], step)]
        self.controls.set(points=points)
        self.controls.jump(len(points))

    def start_afresh(self) -> None:
        self.undo.clear()
        self.controls.set(points=())
        self.controls.jump(None)

    def draw_mystery(self) -> None:
        number = secrets.randbelow(1_000_000)
        self.controls.set(function="mystery", mystery=number, hidden=True, goal="minimize")
        self.start_afresh()

    def toggle_game(self) -> None:
        """A function that is hidden already is the lecturer's choice, so the game is on that."""
        if self.controls["game"] and not self.controls["hidden"]:
            self.draw_mystery()
        self.start_afresh()
