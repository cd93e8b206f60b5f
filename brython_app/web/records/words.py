"""What the records page says about an import and an erase."""

from brython_app.game.records import Record
from brython_app.game.stats import day_summary
from brython_app.game.transfer import Import
from brython_app.rules.numbers import counted


def preview(incoming: Import) -> str:
    """Return what an import would do."""
    replacing, kept = len(incoming.replacements()), incoming.kept()
    added = incoming.changes() - replacing
    if added and replacing:
        sentences = [f"This will add {counted(added, 'game')} and replace {replacing:,}."]
    elif added:
        sentences = [f"This will add {counted(added, 'game')}."]
    elif replacing:
        sentences = [f"This will replace {counted(replacing, 'game')}."]
    else:
        sentences = ["There is nothing to add."]
    if kept:
        sentences.append(f"For {counted(kept, 'puzzle')}, the record already here stays.")
    if incoming.left_out:
        sentences.append(f"{counted(len(incoming.left_out), 'record')} will be left out.")
    return " ".join(sentences)


def change(number: int, old: Record, new: Record) -> str:
    """Return how a puzzle's imported record differs from the one that it replaces."""
    before, after = _result(old), _result(new)
    if (old["outcome"], len(old["guesses"])) != (new["outcome"], len(new["guesses"])):
        if old["outcome"]:
            return f"Puzzle {number}: “{before}” becomes “{after}”, which finished first."
        return f"Puzzle {number}: “{before}” becomes “{after}”."
    if old["guesses"] != new["guesses"]:
        return (
            f"Puzzle {number}: both games are “{before}”, but the guesses differ. "
            "The imported guesses replace the ones here."
        )
    return f"Puzzle {number}: the guesses are the same. Only the time, the notes or the row change."


def _result(record: Record) -> str:
    if record["outcome"]:
        return day_summary(record)[2]
    return f"unfinished after {counted(len(record['guesses']), 'try', 'tries')}"


def erased(is_whole: bool, foreign: int) -> str:
    """Return what an erase did. `foreign` games of other calendars are left."""
    if not is_whole:
        return "This browser would not erase all of it."
    if not foreign:
        return "All data is erased."
    return (
        f"This site’s daily games are erased. This browser still holds {counted(foreign, 'game')} "
        "from an earlier calendar or from another site at this address. The settings and practice "
        "games may belong there too, so they also stay."
    )
