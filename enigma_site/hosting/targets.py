"""The kinds of host that a site can be built for."""

STATIC, VERCEL, FIREBASE = "static", "vercel", "firebase"
TARGETS = (STATIC, VERCEL, FIREBASE)
