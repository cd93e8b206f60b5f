"""All that runs in the browser. Imports point one way: web, then game and solver, then rules."""
