"""Words, numbers and dates in the reader's language. docs/languages.md says how to write them."""
