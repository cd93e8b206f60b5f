"""A game in one line: its skill, and a word for its luck."""

from brython_app.language.words import gettext, marked
from brython_app.solver.analysis.cost_and_luck import Worth

_LUCKY, _VERY_LUCKY = 0.35, 0.8  # In tries saved, or lost.

_LUCK = (
    (marked("Very unlucky"), marked("You were very unlucky.")),
    (marked("Unlucky"), marked("You were unlucky.")),
    (marked("Even luck"), marked("Your luck was even.")),
    (marked("Lucky"), marked("You were lucky.")),
    (marked("Very lucky"), marked("You were very lucky.")),
)
_LUCK_IN_A_LOSS = (marked("Kind pins"), marked("The pins were kind."))  # "Lucky" would mock.


class Verdict:
    """`skill` runs from 0 to 100, and `luck` from -2 to 2. Higher is better for both."""

    def __init__(self, worth: Worth, is_helped: bool = False) -> None:
        self.skill, self.is_estimate = worth["skill"], worth["is_estimate"]
        size = abs(worth["luck"])
        level = 2 if size >= _VERY_LUCKY else 1 if size >= _LUCKY else 0
        self.luck = level if worth["luck"] > 0 else -level
        word, sentence = _LUCK[self.luck + 2] if worth["won"] or self.luck < 1 else _LUCK_IN_A_LOSS
        self.luck_word = gettext(word)
        self.skill_words = self._skill_words(is_helped)
        self.line = " ".join([self.skill_words, gettext(sentence)])

    def _skill_words(self, is_helped: bool) -> str:
        if self.is_estimate and is_helped:
            return gettext("Estimated skill {skill}, with help.", skill=self.skill)
        if self.is_estimate:
            return gettext("Estimated skill {skill}.", skill=self.skill)
        if is_helped:
            return gettext("Skill {skill}, with help.", skill=self.skill)
        return gettext("Skill {skill}.", skill=self.skill)
