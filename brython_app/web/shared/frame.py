"""What every page with an app has around it: the settings, and dialogs that close."""

from brython_app.web.shared import dialogs, settings, site


def start() -> None:
    settings.start()
    dialogs.start()
    site.on_erased_elsewhere(site.TAB_STORE.clear)
