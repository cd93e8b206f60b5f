"""A browser tab, as a player uses it."""

import json
import time
from contextlib import suppress

from selenium.common.exceptions import (
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from tests.support.browsers import PATIENCE
from tests.support.records import record_key
from tests.support.sites import NOON, milliseconds

_WHILE_CHANGING = (JavascriptException, NoSuchElementException, StaleElementReferenceException)

# The device's clocks, moved by an amount that lasts across reloads of the tab.
_MOVABLE_CLOCKS = """(() => {
    const Real = Date, ticks = performance.now.bind(performance);
    window.clockShift = Number(window.name || %d);
    window.ticksShift = 0;
    window.Date = new Proxy(Real, {
        construct: (_, given) => given.length ? new Real(...given) : new Real(Date.now()),
        get: (_, name) => name === "now" ? () => Real.now() + clockShift : Real[name],
    });
    performance.now = () => ticks() + ticksShift;
})()"""

# Chromium's own report of an uncaught error can lose its words, or go missing, when the page is
# about to be left. So the page logs each one as plain text in its place.
_ERRORS_AS_TEXT = """addEventListener("error", (event) => {
    if (!(event instanceof ErrorEvent)) return;
    event.preventDefault();
    console.error(`${event.filename}:${event.lineno}:${event.colno} ${event.message}`);
});
addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    console.error(`Uncaught (in promise) ${event.reason?.stack ?? event.reason}`);
})"""

_SETTLED = """!("settling" in document.documentElement.dataset)
    && [...document.querySelectorAll(arguments[0])].find(one => one.checkVisibility())"""

# The middle of a settled match, once it is in view and nothing covers it there.
_AIM = f"""const target = window.aimedAt = {_SETTLED};
    const point = () => {{
        const [{{x, y, width, height}}] = target.getClientRects();
        const middle = [x + width / 2, y + height / 2];
        return target.contains(document.elementFromPoint(...middle)) && middle;
    }};
    return target && (point() || (target.scrollIntoView({{block: "center"}}), point()))"""

# The page may shift between the aim and the click. Such a click is not let through.
_WATCH_CLICKS = """addEventListener("click", (event) => {
    if (window.clicks >= 0) clicks++;
    window.hasMissed ||= window.aimedAt && !aimedAt.contains(event.target);
    window.aimedAt = null;
    if (hasMissed) event.preventDefault(), event.stopImmediatePropagation();
}, true)"""
_HAS_HIT = "const hit = !window.hasMissed; window.hasMissed = window.aimedAt = null; return hit"


class Page:
    """Works in any engine."""

    def __init__(self, driver, host):
        self.driver, self.host = driver, host

    def open(self, path="", ready=True):
        if "#" in path:  # Or the browser would only jump within the page that it has.
            self.driver.get("about:blank")
        self.driver.get(self.host.url(path))
        return self.ready() if ready else self

    def reload(self):
        self.driver.refresh()
        return self.ready()

    def jump(self, fragment):
        """Change the fragment of the open page, and wait until it has heard of that."""
        script = (
            "location.hash = arguments[0]; return new Promise(done => onhashchange = () => done())"
        )
        self.js(script, fragment)

    def ready(self):
        self.until(lambda: self.value('return "ready" in document.documentElement.dataset'))
        return self

    def js(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def value(self, script, *arguments):
        """Run a script that takes and returns plain values, and no element."""
        return self.js(script, *arguments)

    def until(self, condition, seconds=PATIENCE):
        """Return a condition's first true result. Each look takes processor time from the page."""
        start = time.monotonic()
        while (waited := time.monotonic() - start) < seconds:
            with suppress(*_WHILE_CHANGING):
                if result := condition():
                    return result
            time.sleep(min(0.02 + waited / 5, 0.1))
        raise TimeoutException(f"Still false after {seconds} s")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def wait_for(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def shown(self, selector):
        """Return the matches that a player can see."""
        script = (
            "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
        )
        return self.js(script, selector)

    def visible(self, selector):
        """Wait for a match that a player can see, and return it."""
        return self.until(lambda: self.shown(selector))[0]

    def text(self, selector):
        script = "return [document.querySelector(arguments[0]).textContent]"
        return self.until(lambda: self.value(script, selector))[0].strip()

    def wait_for_text(self, selector, words):
        self.until(lambda: words in self.text(selector))

    def wait_for_request(self, part):
        self.until(lambda: any(part in path for path in self.host.requests))

    def values(self, attribute, selector=""):
        script = """return [...document.querySelectorAll(arguments[0])]
            .map(one => one.getAttribute(arguments[1]))"""
        return self.value(script, selector or f"[{attribute}]", attribute)

    def settled(self, selector):
        """Wait for a visible match, and until the page would not take a click for a stray one."""
        return self.until(lambda: self.js(f"return {_SETTLED}", selector))

    def click(self, selector):
        self.settled(selector).click()

    def press(self, action):
        """Click the button for an action, in the open dialog if there is one."""
        self.click(f":is(dialog[open], body:not(:has(dialog[open]))) [data-action={action}]")

    def keys(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def fill(self, selector, text):
        script = """arguments[0].value = arguments[1];
            arguments[0].dispatchEvent(new Event("input", {bubbles: true}))"""
        self.js(script, self.visible(selector), text)

    def choose(self, selector, text):
        Select(self.visible(selector)).select_by_visible_text(text)

    def try_rows(self, *guesses):
        for guess in guesses:
            self.keys(guess, Keys.ENTER)

    def puzzle(self):
        return int(self.until(lambda: self.values("data-puzzle"))[0])

    def guesses(self):
        return self.values("data-guess")

    def outcome(self):
        return self.values("data-outcome", "[data-board]")[0]

    def row(self):
        """Return the current row, with a period for an empty spot."""
        colors = self.values("data-color", "[data-state=current] .peg")
        return "".join(color or "." for color in colors)

    def locks(self):
        locked = self.values("data-locked", "[data-state=current] .spot")
        return "".join(
            "." if lock is None else peg for lock, peg in zip(locked, self.row(), strict=True)
        )

    def solver_answer(self):
        """Wait for the solver, and return how many codes fit and its suggestion."""
        answered = "#panel[aria-busy=false] [data-remaining]"
        remaining = self.until(lambda: self.values("data-remaining", answered))[0]
        return int(remaining), next(iter(self.values("data-suggestion")), None)

    def storage(self):
        return self.js("return {...localStorage}")

    def record(self, number):
        return json.loads(self.storage()[record_key(number)])

    def store(self, items):
        """Put text in the site's storage, from a page that runs no app."""
        self.open("404.html", ready=False)
        self.js(
            "for (const item of Object.entries(arguments[0])) localStorage.setItem(...item)", items
        )


class ChromiumPage(Page):
    """A new tab, with what the DevTools protocol adds: devices, clocks, touch and the console."""

    def __init__(self, driver, host, moment=NOON):
        super().__init__(driver, host)
        driver.switch_to.new_window("tab")
        self.handle = driver.current_window_handle
        self.expected_errors, self._emulated = [], {}
        self.resize(1280, 800)
        self.set_zone("UTC")
        self.media(**{"prefers-reduced-motion": "reduce"})
        self.before_load(f"{_ERRORS_AS_TEXT};{_WATCH_CLICKS}")
        if moment:
            self.before_load(_MOVABLE_CLOCKS % (milliseconds(moment) - time.time() * 1000))

    def cdp(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def value(self, script, *arguments):
        """WebDriver would send a page of its own code along, to look for elements."""
        call = f"(function () {{ {script} }})(...{json.dumps(arguments)})"
        answer = self.cdp("Runtime.evaluate", expression=call, returnByValue=True)
        if "exceptionDetails" in answer:
            raise JavascriptException(answer["result"].get("description"))
        return answer["result"].get("value")

    def emulate(self, command, **parameters):
        """Send a setting, unless it holds already. Each one has the page laid out again."""
        if self._emulated.get(command) != parameters:
            self.cdp(command, **parameters)
            self._emulated[command] = parameters

    def before_load(self, script):
        self.cdp("Page.addScriptToEvaluateOnNewDocument", source=script)

    def front(self):
        self.driver.switch_to.window(self.handle)
        return self

    def resize(self, width, height, touch=False, scale=1):
        metrics = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": touch}
        self.emulate("Emulation.setDeviceMetricsOverride", **metrics)
        self.emulate("Emulation.setTouchEmulationEnabled", enabled=touch)
        return self

    def phone(self):
        return self.resize(360, 640, touch=True)

    def media(self, **features):
        listed = [{"name": name, "value": value} for name, value in features.items()]
        self.emulate("Emulation.setEmulatedMedia", features=listed)

    def set_zone(self, zone):
        self.cdp("Emulation.setTimezoneOverride", timezoneId=zone)

    def set_time(self, moment, function_too=True):
        """Set the device's clock, before or after a page is opened."""
        self.js(
            "window.name = window.clockShift = arguments[0]",
            int(milliseconds(moment) - time.time() * 1000),
        )
        if function_too:
            self.host.set_time(moment)

    def let_pass(self, seconds):
        self.js(
            "ticksShift += arguments[0]; window.name = clockShift += arguments[0]", seconds * 1000
        )

    def stop_long_timers(self):
        """In pages opened from now on, a timer of over half a second never goes off."""
        self.before_load(
            """const later = setTimeout;
            window.setTimeout = (action, delay) => delay > 500 ? 0 : later(action, delay)"""
        )

    def set_hidden(self, hidden):
        self.js(
            """Object.defineProperty(document, "hidden", {value: arguments[0], configurable: true});
            document.dispatchEvent(new Event("visibilitychange"))""",
            hidden,
        )

    def center(self, selector):
        return self.js(
            """arguments[0].scrollIntoView({block: "nearest"});
            const box = arguments[0].getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2]""",
            self.visible(selector),
        )

    def click(self, selector):
        """Send real mouse events. WebDriver's own click sends the same, for thrice the work."""
        self._hit(selector, self._click_at)

    def tap(self, selector, times=1):
        self._hit(selector, lambda x, y: self.tap_at(x, y, times))

    def _hit(self, selector, press_at):
        def has_hit():
            if not (point := self.value(_AIM, selector)):
                return False
            press_at(*point)
            with suppress(JavascriptException):  # The page is gone, so the click has led somewhere.
                return self.value(_HAS_HIT)
            return True

        self.until(has_hit)

    def _click_at(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.cdp("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def tap_at(self, x, y, times=1, at=None):
        """Send real touch events, and wait for the clicks that the browser makes of them."""
        self.value("window.clicks = 0")
        now = at or time.time()  # The stamps set the pace, however busy the machine is.
        for tap in range(times):
            for step, (kind, points) in enumerate([("Start", [{"x": x, "y": y}]), ("End", [])]):
                stamp = now + 0.12 * tap + 0.04 * step
                self.cdp(
                    "Input.dispatchTouchEvent",
                    type="touch" + kind,
                    touchPoints=points,
                    timestamp=stamp,
                )
        self.until(lambda: self.value("return window.clicks") in (times, None))

    def key_event(self, key, code, **more):
        self.cdp("Input.dispatchKeyEvent", type="rawKeyDown", key=key, code=code, **more)

    def unexpected_errors(self):
        messages = [
            one["message"] for one in self.driver.get_log("browser") if one["level"] == "SEVERE"
        ]
        return [text for text in messages if not any(part in text for part in self.expected_errors)]


def spot(row, column):
    """Return the selector of a spot on the board, counting from 1."""
    return f"[data-board] li:nth-child({row}) .spot:nth-child({column})"
