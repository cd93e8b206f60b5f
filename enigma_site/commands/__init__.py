"""The `enigma` command's arguments and printing, and nothing else."""
