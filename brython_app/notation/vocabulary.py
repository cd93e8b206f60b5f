"""Every word that the reader knows, but for the colors' names. `words.phrases` has the syntax."""

from brython_app.notation.words import phrases

_TURN = "guess|try|row|turn|round|move|attempt|clue|hint"
_THINGS = "digit|digits|number|numbers|color|colors|colour|colours|peg|pegs|pin|pins"
_PINS = "pin|pins|peg|pegs|match|matches|count?"
_PLACE = "place|places|position|positions|spot|spots|slot|location"
_IN = "in|at|on? the|its|their|a?"
_IS = "is|are|was|were?"
_IN_PLACE = (
    f"{_IN} right|correct|proper|same {_PLACE}; in|at its|their? own? {_PLACE};"
    "well|correctly|rightly|properly|perfectly|right|correct placed|positioned;"
    f"placed|positioned well|correctly|right; {_IN} {_PLACE} right|correct"
)
_OUT_OF_PLACE = (
    f"{_IN} wrong|incorrect|different|other|another {_PLACE}|order; {_IN} {_PLACE} wrong;"
    "wrongly|wrong|incorrectly|badly placed|positioned; placed wrongly|wrong|incorrectly|badly;"
    "misplaced|elsewhere; out of place|position; somewhere else; not|isn|aren t? "
) + _IN_PLACE.replace(";", "; not|isn|aren t? ")

# Colors
OTHER_NAMES = {"grey": "gray", "violet": "purple", "empty": "blank", "hole": "blank"}
VOWELS = "aeiu"  # No color begins with one, so a word that has one is no mistyped guess.

# Around a row
THEN = phrases("and? then?")
TURN = phrases(f"first|second|third|fourth|fifth|sixth? {_TURN} no|number?")
ORDINAL = phrases(f"st|nd|rd|th {_TURN}?")
BEFORE_GUESS = phrases("code|guess|guessed|combination")
BEFORE_SCORE = phrases("score|scores|result|feedback|response|answer|gives|gave|got|has")
CODES_LEFT = phrases("code|codes|possibilities? left|remain|remaining|fit")
ABOUT_A_SPOT = phrases(
    "start|starts|begin|begins|end|ends with|in;"
    f"first|second|third|fourth|middle|last {_THINGS} is|isn|can|cannot|must"
)
LAST_LINES = phrases(
    "i|you? solved|cracked|won|win|done it?;"
    "i? solved|cracked|won it? in 1|2|3|4|5|6|7|8|9|10|11|12 guesses|tries|moves|turns?;"
    "what is|s the code|combination|number|password ??;"
    "can? you? crack|find|guess|open the code|lock ??"
)

# Scores. A lone B is left out: it is black beside W or C, and white beside A or S.
B_IS = {"black": phrases("w|c|white|whites|cow|cows"), "white": phrases("a|s|strike|strikes")}
SIDES = {
    "black": phrases(
        f"black|blacks|solid|red|reds|r|bull|bulls|a|exact|hit|hits|strike|strikes|s|fermi|+"
        f" {_PINS};" + _IN_PLACE
    ),
    "white": phrases(
        f"white|whites|open|w|cow|cows|c|near|partial|blow|blows|ball|balls|pico|- {_PINS};"
        + _OUT_OF_PLACE
    ),
    "b": phrases("b"),
}
PINS = {"black": "black", "bull": "black", "fermi": "black", "blank": "", "empty": ""}
PINS.update({"white": "white", "cow": "white", "pico": "white", "w": "white", "c": "white"})
LIKENESS = phrases("entry? denied? likeness|correct|right|matches")
OUT_OF = phrases("out? of")
NOTHING = phrases(f"nothing|none|bagel|bagels; no {_THINGS}|match|matches")

# A riddle's clause is OPENING COUNT SUBJECT, and then RIGHT LINK SIDE, or a part of that.
OPENING = phrases("and|&|but|+|while|with? there? is|are? only|just|exactly?")
COUNTS = {
    "0": phrases("0|no|zero|none|neither|nothing"),
    "1": phrases("1|one"),
    "2": phrases("2|two"),
    "3": phrases("all? 3|three"),
    "4": phrases("all? 4|four"),
    "5": phrases("all? 5|five"),
    "6": phrases("all? 6|six"),
    "7": phrases("all? 7|seven"),
    "8": phrases("all? 8|eight"),
    "other": phrases("the? other|another one?"),
    "both": phrases("both"),
    "all": phrases("all|they|it|everything"),
}
ARTICLE, SINGULAR = "a", "is"
SUBJECT = phrases(f"of? the|these|those|them|which? {_THINGS}? {_IS}")
PART_OF = ("but", "them", "which", "these", "those")  # The clause is about those just counted.
RIGHT = phrases("right|correct|present digit|digits|number|numbers?; in the code")
RIGHT_COLOR = phrases("right|correct color|colors|colour|colours")
LINK = phrases("and|&|but|though? it|they? is|are|s|re|was|were? also?")
WRONG = phrases("wrong|incorrect; not in the code")

# A table's columns
COLUMNS = {
    **SIDES,
    "black": SIDES["black"] + phrases("right|correct"),
    "white": SIDES["white"] + RIGHT_COLOR,
    "guess": phrases("guess|guesses|code|combination|digits|pegs; peg|spot|slot|p 1|2|3|4|5|6|7|8"),
    "number": phrases(f"#|n|no|nr|id|index|turn|round|row|move; {_TURN} #|no|number"),
    "score": phrases("score|result|feedback|response|pins|clue|hint"),
    "note": phrases("note|notes|comment|comments|remaining|left|total|date|time|player"),
}
