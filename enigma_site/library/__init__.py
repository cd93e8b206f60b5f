"""The work behind `enigma_site.api`."""
