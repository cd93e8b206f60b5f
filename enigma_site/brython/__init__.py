"""Turns brython_app/ into JavaScript at build time. Only this package knows Brython's insides.

`modules` reads the Python, `compiler` translates it, `runtime` trims what it runs on, and `bundles`
puts those together.
"""
