"""Look at a screen in another size, and find what does not fit it."""

MISFITS = """
    const all = selector => [...document.querySelectorAll(selector)]
        .filter(one => one.checkVisibility() && !one.closest(".unseen, .skip"));
    const box = one => one.getBoundingClientRect();
    const named = fault => one => `${fault}: ${one.outerHTML.slice(0, 80)}`;
    return [
        ...all("html, dialog[open], .button, .tool, dt, dd, h1, h2")
            .filter(one => one.scrollWidth > one.clientWidth + 1).map(named("too wide")),
        ...all("a, button, input, select, summary")
            .filter(one => box(one).left < -1 || box(one).right > innerWidth + 1).map(named("cut")),
        ...all(".peg[data-color]").filter(one => one.offsetWidth < 14).map(named("tiny")),
    ]"""


def emulate(page, width, height, scheme="light", font=16):
    page.resize(width, height).emulate("Page.setFontSizes", fontSizes={"standard": font})
    page.media(**{"prefers-color-scheme": scheme, "prefers-reduced-motion": "reduce"})
