"""Links, and the settings that several pages' links have in common."""
