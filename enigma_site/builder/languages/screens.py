"""Which screen shows a message, so that a translator can finish what players see most, first."""

from collections.abc import Collection, Iterable
from fnmatch import fnmatch
from functools import cache

from enigma_site.builder.languages.extraction import Message
from enigma_site.builder.languages.in_markdown import IN_THE_MENU

_PROOF = (
    "explain/proof.py explain/deductions.py explain/terms.py explain/notes.py web/proof/*"
    " parts/proof.html"
)
_SCREENS = {
    "the daily game": "parts/play.html rules/palette.py game/captions.py play/board.py play/game_*"
    " play/row_controls.py play/table.py game/moves.py game/row_editor.py templates/daily.html"
    " web/daily_page.py game/days.py parts/pieces.html parts/widgets.html templates/base.html"
    " templates/app.html parts/languages.html templates/manifest* content/index.md",
    "Results": "parts/results.html web/results_dialog.py web/shared/day_tiles.py"
    " web/shared/sharing.py game/run.py game/stats.py game/next_step.py"
    " explain/graded_game.py",
    "the riddle": "templates/riddle.html web/riddle_page.py play/riddle_controls.py game/riddle.py"
    f" content/riddle.md web/shared/sharing.py {_PROOF}",
    "the review": "parts/review.html web/review/* explain/review.py explain/reasons.py"
    f" explain/retry.py {_PROOF}",
    "How to play": "content/how-to-play.md",
    "Compare": "content/compare.md parts/compare.html web/daily_rival.py explain/comparison.py"
    " game/friend_links.py",
    "Progress": "parts/progress.html web/progress_dialog.py explain/progress.py",
    "the archive": "content/archive.md templates/archive.html web/archive_page.py"
    " web/shared/day_tiles.py game/stats.py",
    "Practice": "content/practice.md content/challenge.md templates/practice.html web/practice/*"
    " explain/reasons.py explain/terms.py rules/variants.py game/friend_links.py",
    "Your records": "content/records.md templates/records.html web/records_page.py game/stats.py"
    " game/transfer*",
    "the solver": "content/solve* templates/solver* web/solver/* web/paste/* notation/* rules/*"
    f" web/clue_dialog.py parts/clue.html parts/other_games.html explain/riddle_sheet.py {_PROOF}",
    "the riddle maker": "content/riddle-maker.md templates/riddle-maker.html"
    f" web/riddle_maker_page.py explain/riddle_sheet.py {_PROOF}",
    "Help and the FAQ": "content/help.md content/faq.md",
}
"""Each screen, with the files whose words it shows, by the ends of their paths, in order."""
_PLACES = [(screen, f"*/{end}") for screen, ends in _SCREENS.items() for end in ends.split()]
_THE_REST = "other pages"


def by_screen(messages: Iterable[Message]) -> list[tuple[str, list[Message]]]:
    """Return each message once, as the first screen that shows it and all its uses, in order."""
    uses: dict[str, list[Message]] = {}
    for message in sorted(messages, key=lambda one: min(_screens_of(one).values())):
        uses.setdefault(message.key, []).append(message)
    return [(next(iter(_screens_of(all_uses[0]))), all_uses) for all_uses in uses.values()]


def progress(messages: Iterable[Message], translated: Collection[str]) -> str:
    """Say which screens are whole, and how many messages each of the others lacks."""
    lacking: dict[str, set[str]] = {}
    for message in messages:
        for screen in _screens_of(message):
            keys = lacking.setdefault(screen, set())
            if message.key not in translated:
                keys.add(message.key)
    screens = [one for one in (*_SCREENS, _THE_REST) if one in lacking]
    # Every screen also shows some of the first one's words, such as the menu.
    whole = ", ".join(one for one in screens if not (lacking[one] or lacking[screens[0]]))
    left = ", ".join(f"{one} ({len(lacking[one]):,})" for one in screens if lacking[one])
    return f"Whole: {whole or 'no screen yet'}." + (f"\n  Still to do: {left}." if left else "")


def _screens_of(message: Message) -> dict[str, int]:
    """Return the screens that show a message, each with the message's place in the order."""
    return _screens_with("templates/base.html" if IN_THE_MENU in message.comments else message.file)


@cache
def _screens_with(file: str) -> dict[str, int]:
    found = {name: place for place, (name, end) in enumerate(_PLACES) if fnmatch(f"/{file}", end)}
    return found or {_THE_REST: len(_PLACES)}
