"""How the rows lead to the code, in steps that a person can check.

`steps.py` finds what follows from which rows, and asks only which codes fit a row. `pins.py` and
`cases.py` know about pins, and find the `Argument` that says why.
"""
