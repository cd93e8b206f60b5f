def screens(page):
    for rows in (
        "rows=1122:1,1;1344:0,2;3511",
        "pegs=6&colors=10&rows=123456:0,6;123456:1,0;112233",
        "mode=guess",
    ):
        page.open("solver/#" + rows).solver_answer()
        yield "solver " + rows
    page.open("solver/").click("#setup summary")
    yield "setup"
    page.press("paste")
    yield "paste"
