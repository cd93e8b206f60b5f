"""Sets of codes as wide integers, and arithmetic on them."""
