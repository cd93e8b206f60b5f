"""The site in other languages: catalogs, and what the build does with them."""
