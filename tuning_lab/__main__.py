"""`python -m tuning_lab` is the `tuning-lab` command."""

from tuning_lab.server.launcher import main

main()
