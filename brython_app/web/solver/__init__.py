"""The solver's page.

`state` holds all that the page knows. The functions of `entering`, `setting_up` and `asking` turn
one state into the next, and `scene`, `verdict`, `trouble` and `evidence` work out what a state
looks like. None of those touches the browser. `page` turns events into moves, and `views` draws.
"""
