"""Notes for translators: what each field holds, and what a short message means."""

import re

from enigma_site.builder.languages.extraction import Message

ABOUT = """\
# The site's words in one language. Keep each {field}, in any order. {Field} gives it a capital.
# Keep **bold**, [links]({link}), `code` and <kbd>tags</kbd>. What is empty shows in English.
# The messages come screen by screen, the daily game first. Give each of these its own word:
# code: the hidden row of pegs. peg: a colored piece. spot: a place in a row.
# row, guess, try: a line on the board, the pegs in it, and the turn that it costs.
# pin: a small mark in the answer, solid for the right spot and open for a wrong one.
# score: all the pins of one row. To fit: to agree with all the rows so far."""

FIELDS = {
    "amount": "a number such as 0.25",
    "black": "the name of the first count, such as “black”",
    "board": "a board's size, such as “4 × 6”",
    "code": "a whole code, as digits or as its colors' names",
    "color": "a color's name, such as “red”, or a digit",
    "colors": "the number of colors, or a list of them",
    "colors in explain/deductions": "some pegs in words, such as “blue and two reds”",
    "cost": "a number such as 0.25",
    "date": "a date, as the language writes it",
    "digit": "the digit on a peg",
    "first": "the first of two words, columns or digits",
    "game": "a game's name or size, such as “Classic” or “4 × 6”",
    "given": "the number that was given",
    "guess": "a guess's pegs, such as 1122",
    "guess in explain/": "a guess's number in the game",
    "guess in web/progress/": "a guess's number in the game",
    "guess in web/review/": "a guess's number in the game",
    "last": "the highest digit",
    "letter": "a letter that was typed",
    "link": "an address",
    "mark": "“right spot”, “wrong spot” or “miss”",
    "marks": "an example to type, such as bw--",
    "misplaced": "a number as a word, from “one”",
    "name": "the name of the site, or of a peg, a pin, a game or a file",
    "name in notation/": "a column's heading, as it was typed",
    "names": "a list of names",
    "new": "a color's name",
    "new in web/records/": "a result, such as “won in 4 tries”",
    "now": "a color's name, or a digit",
    "number": "a line's number",
    "number in explain/riddle_sheet": "a riddle's number, or how many as a word, from “two”",
    "number in explain/": "a number as a word, from “two” to “eight”",
    "old": "a color's name",
    "old in web/records/": "a result, such as “lost”",
    "other": "another row's number",
    "out": "what is ruled out, such as “red” or “a second blue and green in spot 2”",
    "peg": "a color's name, a digit or a letter",
    "pegs": "the number of pegs in a code",
    "pegs in explain/": "some pegs in words, such as “red in spot 1” or “two blues and green”",
    "pins": "a row's score, such as “1 solid, 2 open”",
    "pins in explain/": "a count in words, such as “no pin” or “two solid pins”",
    "pins in web/riddle/": "a count in words, such as “no pin” or “two solid pins”",
    "place": "its number in the file",
    "placed": "a number as a word, from “one”",
    "puzzle": "a puzzle's number, such as 359",
    "puzzle in explain/retry": "a puzzle's number with its sign, such as #359",
    "puzzle in web/progress/": "a puzzle's number with its sign, such as #359",
    "puzzle in web/review/": "a puzzle's number with its sign, such as #359",
    "result": "how a game went, such as “Out of tries” or “won in 4 tries”",
    "rows": "a row's number, or a list such as “1, 2 and 4”",
    "score": "a row's score, such as “1 black, 2 white”",
    "scores": "a choice of scores, such as “1,0 or 0,1”",
    "second": "the second of two words or columns",
    "several": "a number as a word, from “two” to “six”",
    "side": "the name of a count, such as “black” or “cows”",
    "site": "the site's name",
    "size": "a number of codes or of spots, or a board's size such as “4 × 6”",
    "size in explain/deductions": "the number of spots in a code",
    "spots": "a spot's number, or a list such as “1 and 3”",
    "symbol": "a digit or a letter",
    "symbols": "the board's digits or letters",
    "text": "something that was typed, as it is",
    "time": "minutes and seconds, such as 2:31",
    "today": "the number of today's puzzle",
    "was": "a color's name, or a digit",
    "weekday": "a day of the week",
    "white": "the name of the second count, such as “white”",
    "word": "a word that was typed, as it is",
    "would": "a count in words, such as “two solid pins”",
}
"""What a field holds. "pegs in explain/" is what it holds in the files with that in their path.

A field that holds a plain number needs no note, since its sentence makes that clear.
"""

_SMALL_BUTTON = "A small button, with room for about ten letters."
_WEDGED = "Goes into sentences such as “Row 2 has …” and “The code has …”."

MESSAGES = {
    "Add": "A button that adds a rule about one spot.",
    "At most": "In a proof, before the pegs that the code can have no more of.",
    "Average before": "Your average skill in the earlier half of your latest games.",
    "Back": "A button: to the proof's step before.",
    "Best.": "Said of a guess: none is better.",
    "Check": "A button: grade this guess, or try this answer to a riddle.",
    "Coach": "A helper that warns before a poor guess.",
    "Compare": "A button that shows your board beside a friend's.",
    "Cross off": f"Strike out a color that is not in the code. {_SMALL_BUTTON}",
    "Delete": f"Take back the last peg. {_SMALL_BUTTON}",
    "Drop": "A button: leave this pasted line out.",
    "Enter": "The key on a keyboard.",
    "Even luck": "Neither lucky nor unlucky.",
    "Expected": "A strategy's name: the fewest codes left on average.",
    "Given away": "The tries that weak guesses cost.",
    "Keys": "A keyboard's keys.",
    "Kind pins": "The answers were more helpful than could be expected.",
    "Light": "A theme: the opposite of dark.",
    "Marks": "One mark for each spot, as in Wordle.",
    "Most parts": "A strategy's name: split the codes into the most groups.",
    "New": f"Start a new game. {_SMALL_BUTTON}",
    "Out of tries": "The game is lost: no try is left.",
    "No clash.": "Said of a case in a proof that agrees with every row.",
    "Padlock": "A game's name: the lock with three digits.",
    "Played": "The number of games played.",
    "Practice": "A noun: the page with unlimited games.",
    "Repeats": "A noun: whether a color may come twice in the code.",
    "Retry": "A button: play this guess again, to find a better one.",
    "Review": "A noun: the analysis of a finished game.",
    "Riddle": "Rows with pins that one code fits. It needs another word than the daily puzzle.",
    "Score": "A noun: the pins of one row.",
    "Score this": "Asks for the pins that the solver's guess earns.",
    "Scored": "Above the pins that a row really got.",
    "Slips": "Wrong answers to a riddle.",
    "Super": "A game's name: five pegs and eight colors.",
    "System": "A theme: light or dark, as the device is set.",
    "Terminal": "A game's name: find a computer's password in a list of words.",
    "Time": "The time taken so far.",
    "Tries": "A noun: the turns of a game.",
    "Try anyway": f"Play the row in spite of the coach's warning. {_SMALL_BUTTON}",
    "Try Code": f"Play this row. {_SMALL_BUTTON}",
    "Undone": "Says that the last change was taken back.",
    "Update": "A button that loads the newer site.",
    "Your record": "Your statistics, and not a best result.",
    "Your records": "Your saved games.",
    "cracked": "Said of a code that was found.",
    "empty": "Said of a spot with no peg.",
    "miss": "A noun: the mark for a peg that is not in the code.",
    "no pin": _WEDGED,
    "one pin": _WEDGED,
    "red": f"A peg's color. It stands alone too. {_WEDGED}",
    "two": "Goes before a noun: “two pegs”, “two pins”.",
    "Pins don’t say which.": "Which pegs earned them. It ends a caption that has two short lines.",
    "One more is in the wrong spot.": "One more peg: it is in the code, but belongs elsewhere.",
    "{Several} more are in wrong spots.": "More pegs: they are in the code, but belong elsewhere.",
}
"""What a message means, where its words could be taken in another way."""


def notes_on(uses: list[Message]) -> list[str]:
    """Return the notes on one message: the source's own, and those of the glossary."""
    first = uses[0]
    notes = [MESSAGES.get(first.key, ""), *(note for one in uses for note in one.comments)]
    if "\xa0" in first.text:
        notes.append("It has no-break spaces, which keep a number with its unit.")
    if not first.file.startswith("content/"):  # A page's fields come with notes of their own.
        for name in re.findall(r"\{(\w+)\}", (first.text + first.plural).lower()):
            if holds := _held_by(name, first.file):
                notes.append(f"{{{name}}} is {holds}.")
    return [one for one in dict.fromkeys(notes) if one]


def _held_by(field: str, file: str) -> str:
    for key, holds in FIELDS.items():
        name, _, place = key.partition(" in ")
        if name == field and place and place in file:
            return holds
    return FIELDS.get(field, "")
