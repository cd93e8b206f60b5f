"""What the worker refuses."""

import pytest

from brython_app.rules.board import Board
from brython_app.solver.jobs import JobError
from tests.support.games import answers


def test_a_misspelled_job_is_an_error():
    with pytest.raises(JobError, match="advise"):
        answers("advise", rows=[], strategy="knuth")


def test_exact_worth_on_another_board_is_an_error():
    with pytest.raises(JobError, match="4 × 7"):
        answers("worth", Board(4, 7), code="1234", guesses=["1234"])
