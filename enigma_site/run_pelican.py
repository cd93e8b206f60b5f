"""Run Pelican with a settings file and JSON overrides, and fail on the first warning.

Left to itself, Pelican skips a page or a plugin that it cannot load, and still succeeds.
"""

import json
import logging
import sys

from pelican import Pelican
from pelican.settings import read_settings

from enigma_site.errors import BuildError


class _Fatal(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        sys.exit(record.getMessage())


def main(settings_file: str, overrides: str) -> None:
    settings = read_settings(settings_file, json.loads(overrides))
    logging.getLogger().addHandler(_Fatal(logging.WARNING))
    try:
        Pelican(settings).run()
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
