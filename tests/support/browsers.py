"""Start the three browser engines, with their background traffic off."""

import os
import shutil

from selenium import webdriver
from selenium.common.exceptions import WebDriverException

os.environ.setdefault("SE_AVOID_STATS", "true")

PATIENCE = 100
"""How many seconds any wait may take. Only a test that fails, or a busy machine, comes near it."""

_CHROMIUM_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"),
    "--font-render-hinting=none",  # The headless shell then spaces letters as the browser does.
    "--enable-bfcache",  # Back then restores a page in the headless shell, as in the browser.
    # Debian starts the shell from a script. Only with a pipe does it end along with that script.
    "--remote-debugging-pipe",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
_FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def on_path(*names):
    return next(filter(None, map(shutil.which, names)), None)


def chromium(*flags, whole=False):
    """Return Chromium from the PATH, or else whatever Selenium Manager can find.

    The headless shell is the same engine with no toolbar or tab strip, which saves a third of a
    test's work. With `whole`, it is passed over for the browser that players have.
    """
    options = webdriver.ChromeOptions()
    for flag in (*_CHROMIUM_FLAGS, *flags):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    options.page_load_strategy = "eager"
    options.timeouts = {"script": PATIENCE * 1000}
    shell = None if whole else on_path("chromium-headless-shell")
    browser = on_path("chromium", "chromium-browser", "google-chrome")
    options.binary_location = shell or browser or ""
    try:
        return webdriver.Chrome(options, webdriver.ChromeService(on_path("chromedriver")))
    except WebDriverException as error:
        raise RuntimeError(
            "No browser could be started. Install Chrome or Chromium and its driver "
            f"(on Debian: apt-get install chromium chromium-driver). {error.msg}"
        ) from None


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = on_path("firefox-esr", "firefox")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(on_path("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def webkit(display):
    """Return WebKitGTK's MiniBrowser, which makes no requests of its own, on an X display."""
    options = webdriver.WebKitGTKOptions()
    options.set_capability("browserName", "MiniBrowser")
    environment = os.environ | {"DISPLAY": display, "NO_AT_BRIDGE": "1"}
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # With no GPU, one would be imitated.
    service = webdriver.WebKitGTKService(on_path("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)
