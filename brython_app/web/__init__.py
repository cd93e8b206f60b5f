"""The pages. This is the only package that touches the browser."""
