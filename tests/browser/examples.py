"""Inputs that several browser tests share."""

PAGES = ["/", "/compare", "/two-dimensions", "/tune", "/lessons"]
MARKUP = "<img src=//example.invalid/a onerror=alert(1)> ![b](//example.invalid/b) </script> $x$"
