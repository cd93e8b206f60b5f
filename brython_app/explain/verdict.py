"""A game in one line: its skill, and a word for its luck."""

from brython_app.solver.analysis.cost_and_luck import Worth

_LUCKY, _VERY_LUCKY = 0.35, 0.8
"""In tries saved or lost. Each of the five words then fits at least about one game in ten."""

_LUCK = (
    ("Very unlucky", "You were very unlucky."),
    ("Unlucky", "You were unlucky."),
    ("Even luck", "Your luck was even."),
    ("Lucky", "You were lucky."),
    ("Very lucky", "You were very lucky."),
)


class Verdict:
    """`skill` runs from 0 to 100, and `luck` from -2 to 2. Higher is better for both."""

    def __init__(self, worth: Worth, is_helped: bool = False) -> None:
        self.skill, self.is_estimate = worth["skill"], worth["is_estimate"]
        size = abs(worth["luck"])
        level = 2 if size >= _VERY_LUCKY else 1 if size >= _LUCKY else 0
        self.luck = level if worth["luck"] > 0 else -level
        self.luck_word, luck = _LUCK[self.luck + 2]
        self.line = f"{self._skill_words(is_helped)} {luck}"

    def _skill_words(self, is_helped: bool) -> str:
        skill = self.skill
        if self.is_estimate:
            return (
                f"Estimated skill {skill}, with help." if is_helped else f"Estimated skill {skill}."
            )
        return f"Skill {skill}, with help." if is_helped else f"Skill {skill}."
