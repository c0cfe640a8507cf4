"""The sentences and the evidence for each choice. Nothing here decides anything."""
