"""Turns brython_app/ into JavaScript at build time. Only this package knows Brython's insides.

docs/brython.md says what each file does, and what Python the page may use.
"""
