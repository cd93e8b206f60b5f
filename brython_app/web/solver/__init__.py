"""The solver's page. Each folder imports only those listed before it.

`model` holds all that the page knows, `moves` turn one state into the next, and `display` works
out what a state looks like. None of those touches the browser. `views` draws, and the files
beside this one turn events into moves and keep the result.
"""
