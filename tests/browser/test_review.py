from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.review import review
from tests.support.links import challenge
from tests.support.page import spot
from tests.support.records import misses
from tests.support.sites import CALENDAR, TODAY


def marks(page):
    page.visible("#review-summary")
    return [int(mark.get_property("textContent")) for mark in page.all("#review-rows dd")]


def expected_marks(board, guesses):
    *rows, _ = review(board, guesses[-1], guesses)
    return [row[mark] for row in rows for mark in ("skill", "luck")]


def test_the_review_comes_only_after_the_game_and_equals_cpythons(page):
    page.host.answer_with("/sw.js", "200 OK", kind="text/javascript")
    guesses = ["1122", "3345", "1416", CALENDAR.code(TODAY)]
    page.open().try_rows(*guesses[:-1])
    assert not page.shown("[data-action=review]")
    page.try_rows(guesses[-1])
    page.visible("#results")
    assert not [path for path in page.host.requests if "review" in path or "worker" in path]
    page.press("review")
    assert marks(page) == expected_marks(CLASSIC, guesses)
    assert page.text("[data-part=counts]") == "1,296 codes before, 114 after"
    assert "Row 1 had ruled this out" in page.all("[data-part=verdict]")[1].text
    assert page.shown("#review-rows .codes .peg")
    assert page.values("data-color", "#review-solver .peg")[-4:] == list(guesses[-1])
    page.click("#review-rows li:nth-child(2) > a")
    assert page.ready().solver_answer()[0] == 114


def test_the_review_of_a_loss(page):
    page.open().try_rows(*misses(TODAY, 8))
    page.visible("#results")
    page.press("review")
    assert len(marks(page)) == 16
    assert page.text("#review-known").startswith("More than one code still fitted")


def test_a_review_that_cannot_load_says_so_and_can_be_retried(page):
    page.expected_errors.append("503")
    page.host.answer_with("/review.", "503 Service Unavailable")
    page.open(challenge("1234")).try_rows("1234")
    page.press("review")
    page.wait_for_text("#review-status", "could not load")
    page.host.overrides.clear()
    page.press("close")
    page.press("review")
    assert len(marks(page)) == 2


def test_the_largest_board_fits_a_phone_and_has_locks_and_a_review(page):
    board, guesses = Board(6, 10), ["912345", "967800", "908172"]
    page.phone().open(challenge(guesses[-1], board)).try_rows(guesses[0])
    assert (len(page.all("[data-board] li")), len(page.shown("[data-pick]"))) == (12, 10)
    assert (
        page.js(
            "return arguments[0].getBoundingClientRect().bottom", page.visible("[data-action=try]")
        )
        <= 640
    )
    page.tap(spot(1, 1), times=2)
    page.try_rows(guesses[1][1:], guesses[2][1:])
    page.press("review")
    assert marks(page) == expected_marks(board, guesses)


def test_the_averages_in_a_review_explain_its_skill_marks(page):
    page.open(challenge("2133")).try_rows("1122", "1344", "3511", "2134", "2233", "2133")
    page.press("review")
    assert marks(page)[8] == 50
    fifth, last = (one.get_property("textContent") for one in page.all("[data-part=average]")[4:])
    assert "leaves 1.0 on average, against 0.5" in fifth
    assert last == ""


def test_another_challenge_closes_the_review_of_the_last(page):
    page.open(challenge("1234")).try_rows("1234")
    page.press("review")
    page.jump(challenge("4321").split("#")[1])
    assert (page.guesses(), page.all("dialog[open]")) == ([], [])
