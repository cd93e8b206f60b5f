// On a site with several languages: keeps the game or the position when the language changes, and
// offers a first-time visitor their browser's language. It never redirects.
(() => {
  const OFFERED = "enigma:language-offered";

  function offer() {
    const base = (code) => code.toLowerCase().split("-")[0];
    const links = [...document.querySelectorAll("#languages a")];
    const wanted = navigator.languages
      .map((code) => links.find((link) => base(link.lang) === base(code)))
      .find(Boolean);
    if (!wanted || wanted.ariaCurrent || localStorage.getItem(OFFERED)) return;
    localStorage.setItem(OFFERED, "1");
    const link = Object.assign(wanted.cloneNode(true), { className: "language-offer" });
    document.querySelector(".header-tools").before(link);
  }

  addEventListener("click", ({ target }) => {
    const link = target.closest?.("a[hreflang]");
    if (!link) return;
    Object.assign(link, { search: location.search, hash: location.hash });
    remember();
  });

  // Someone who has chosen a language needs no offer of another.
  function remember() {
    try {
      localStorage.setItem(OFFERED, "1");
    } catch {
      // With no storage there is no offer either.
    }
  }

  try {
    offer();
  } catch {
    // Storage is blocked, so an offer could not be made just once.
  }
})();
