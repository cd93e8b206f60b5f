"""What the records page says about what it holds, an import and an erase."""

from brython_app.game.state import Record
from brython_app.game.stats import day_summary, riddle_summary
from brython_app.game.transfer import Import
from brython_app.language.words import gettext, marked, ngettext


def held(readable: int, unreadable: int, riddles: int) -> str:
    """Return what this browser holds."""
    sentences = [
        ngettext(
            "This browser holds {count} daily game.",
            "This browser holds {count} daily games.",
            readable,
        )
    ]
    if riddles:
        sentences.append(
            ngettext("It also holds {count} riddle.", "It also holds {count} riddles.", riddles)
        )
    if unreadable > 0:
        sentences.append(
            gettext(
                "{count} more cannot be read by this version, and cannot be exported.",
                count=unreadable,
            )
        )
    return " ".join(sentences)


def preview(incoming: Import) -> str:
    """Return what an import would do."""
    replacing = len(incoming.replacements())
    kept = incoming.kept()
    left_out = len(incoming.left_out)
    added = incoming.changes() - replacing
    if added and replacing:
        first = ngettext(
            "This will add {count} game and replace {others}.",
            "This will add {count} games and replace {others}.",
            added,
            others=replacing,
        )
    elif added:
        first = ngettext("This will add {count} game.", "This will add {count} games.", added)
    elif replacing:
        first = ngettext(
            "This will replace {count} game.", "This will replace {count} games.", replacing
        )
    else:
        first = gettext("There is nothing to add.")
    sentences = [first]
    if incoming.riddles():
        sentences.append(
            ngettext(
                "That includes {count} riddle.",
                "That includes {count} riddles.",
                incoming.riddles(),
            )
        )
    if kept:
        sentences.append(
            ngettext(
                "For {count} puzzle, the record already here stays.",
                "For {count} puzzles, the record already here stays.",
                kept,
            )
        )
    if left_out:
        sentences.append(
            ngettext(
                "{count} record will be left out.", "{count} records will be left out.", left_out
            )
        )
    return " ".join(sentences)


def change(number: int, old: Record, new: Record) -> str:
    """Return how a puzzle's imported record differs from the one that it replaces."""
    if "marks" in old:
        was, now = riddle_summary(old)[2], riddle_summary(new)[2]
        message = marked("Riddle {puzzle}: “{old}” becomes “{new}”.")
        if was == now:
            message = marked("Riddle {puzzle}: it stays “{old}”, with the imported time and notes.")
        return gettext(message, puzzle=str(number), old=was, new=now)
    if old["guesses"] == new["guesses"]:
        message = marked(
            "Puzzle {puzzle}: the guesses are the same. Only the time, notes or row change."
        )
    elif (old["outcome"], len(old["guesses"])) == (new["outcome"], len(new["guesses"])):
        message = marked(
            "Puzzle {puzzle}: both games are “{old}”, but the guesses differ. "
            "The imported guesses replace the ones here."
        )
    elif old["outcome"]:
        message = marked("Puzzle {puzzle}: “{old}” becomes “{new}”, which finished first.")
    else:
        message = marked("Puzzle {puzzle}: “{old}” becomes “{new}”.")
    return gettext(message, puzzle=str(number), old=_result(old), new=_result(new))


def _result(record: Record) -> str:
    if record["outcome"]:
        return day_summary(record)[2]
    tries = len(record["guesses"])
    return ngettext("unfinished after {count} try", "unfinished after {count} tries", tries)


def imported(written: int, overtaken: int) -> str:
    """Return what an import did. Another tab had played on in `overtaken` of its games."""
    sentences = [ngettext("Imported {count} game.", "Imported {count} games.", written)]
    if overtaken:
        sentences.append(
            gettext("Left out, as another tab has played on: {count}.", count=overtaken)
        )
    return " ".join(sentences)


def partly_imported(written: int, refused: int) -> str:
    """Return what an import did that storage cut short."""
    done = imported(written, 0) if written else gettext("Nothing was changed.")
    failed = ngettext(
        "{count} game could not be saved, and none was lost.",
        "{count} games could not be saved, and none was lost.",
        refused,
    )
    return " ".join([done, gettext("This browser’s storage is full or blocked."), failed])


def erased(is_whole: bool, foreign: int) -> str:
    """Return what an erase did. `foreign` games of other calendars are left."""
    if not is_whole:
        return gettext("This browser would not erase all of it.")
    if not foreign:
        return gettext("All data is erased.")
    return " ".join(
        [
            gettext("This browser has erased this site’s daily games."),
            ngettext(
                "It still holds {count} game from an earlier calendar or another site here.",
                "It still holds {count} games from an earlier calendar or another site here.",
                foreign,
            ),
            gettext("The settings and practice games may belong there too, so they also stay."),
        ]
    )
