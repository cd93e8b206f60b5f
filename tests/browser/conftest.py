import pytest

from enigma_site.errors import BuildError
from tests.support.browsers import chromium
from tests.support.page import ChromiumPage
from tests.support.sites import Host
from tests.support.tools import free_port

_FEWER_PROCESSES = (
    "--disable-extensions",
    "--renderer-process-limit=1",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "ScriptStreaming,BackgroundResourceFetch",
)
# A test's page is gone before most optimized code could pay for itself. The hottest still is made.
_LESS_COMPILING = (
    "--js-flags=--invocation-count-for-maglev=20000 --invocation-count-for-turbofan=60000"
)
# With no memory for tiles, a frame is laid out and painted but never turned into pixels.
_NO_PIXELS = "--force-gpu-mem-available-mb=1"
# Caching the whole site on a new origin is a quarter of a short test's work.
_NO_PRECACHING = "if (navigator.serviceWorker) navigator.serviceWorker.register = async () => ({})"


@pytest.fixture(scope="session")
def driver():
    with chromium(*_FEWER_PROCESSES, _LESS_COMPILING, _NO_PIXELS) as driver:
        yield driver


@pytest.fixture(scope="session")
def usual_port():
    return free_port()


@pytest.fixture
def host(request, usual_port):
    """A server of its own for each test, at an origin with nothing stored.

    Chromium keeps compiled scripts by their address, so its tests use one origin and empty it.
    Those with a service worker, which may outlive its test, get a new one.
    """
    is_usual = "new_tab" in request.fixturenames and not request.node.get_closest_marker("offline")
    try:
        host = Host(port=usual_port if is_usual else 0)
    except BuildError:  # Another program has taken that port meanwhile.
        host = Host()
    host.compresses = False
    yield host
    host.stop()


@pytest.fixture
def new_tab(driver, host, request):
    """Opens tabs. The test fails if they log an error that it has not listed as expected."""
    tabs, home = [], driver.window_handles[0]
    is_offline = request.node.get_closest_marker("offline")

    def clear(kinds):
        tabs[0].cdp("Storage.clearDataForOrigin", origin=host.origin, storageTypes=kinds)

    def new_tab():
        tabs.append(ChromiumPage(driver, host))
        tabs[-1].expected_errors = tabs[0].expected_errors
        if len(tabs) == 1:  # Only now has the last test's page surely written its last.
            clear("local_storage")
        if not is_offline:
            tabs[-1].before_load(_NO_PRECACHING)
        return tabs[-1]

    yield new_tab
    errors = []
    for tab in tabs:
        errors += tab.front().unexpected_errors()
        driver.close()
    driver.switch_to.window(home)
    if is_offline:  # The site stores nothing else without a service worker.
        clear("all")
    tabs[0].cdp("Network.clearBrowserCache")
    tabs[0].cdp("Browser.resetPermissions")
    driver.get_log("browser")
    assert errors == []


@pytest.fixture
def page(new_tab):
    return new_tab()
