"""The solver's page. Each part imports only those listed before it.

`worksheet.py` and `page_state.py` hold all that the page knows, `moves` turn one state into the
next, and `display` works out what a state says. None of those touches the browser. `keeping.py`
stores the state, `views` draw it, and `actions.py` and `solver_page.py` turn events into moves.
"""
