"""Turns brython_app/ into JavaScript at build time.

`modules` reads the Python, `internals` holds all that is known of Brython's insides, `shake`
removes JavaScript that nothing reaches, and `bundles` puts the three together.
"""
