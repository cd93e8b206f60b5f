"""The tree shaker and the renamer, on scripts that are small enough to read."""

import pytest
import quickjs

from enigma_site.brython.rename import shortened
from enigma_site.brython.shake import mentions, shake


def survivors(script, roots=()):
    """Return the numbers that are left, of a script in which each function returns its own."""
    return {int(one) for one in shake(script, roots) if one in "123456789"}


@pytest.mark.parametrize(
    "definition",
    [
        "function f() { return 1 }",
        "function* f() { yield 1 }",
        "var f = function () { return 1 };",
        "o.f = () => 1;",
        "o = {f: function () { return 1 }};",
        "o = {'f': () => 1};",
    ],
)
def test_a_function_stays_only_if_something_names_it(definition):
    assert survivors(definition) == set()
    assert survivors(definition, {"f"}) == {1}
    for mention in ("f()", "x.f", "x['f']", "x = {f}"):
        assert survivors(f"{definition}\n{mention}") == survivors(f"{mention};{definition}") == {1}


def test_what_only_dead_code_names_goes_too_even_in_a_cycle():
    script = "o.a = () => o.b(1); o.b = () => o.a(2); o.c = () => o.d(3); o.d = () => 4;"
    assert survivors(script, {"c"}) == {3, 4}
    assert survivors(script, {"b"}) == {1, 2}


def test_an_error_path_stays_though_nothing_takes_it():
    script = "o.fail = () => 1; o.run = (x) => { try { x() } catch { o.fail() } };"
    assert survivors(script, {"run"}) == {1}


def test_a_function_that_can_be_reached_without_its_name_stays():
    assert survivors("list.push(() => 1); x = o.f = () => 2; (function () { return 3 })()") == {
        *(1, 2, 3)
    }


def test_the_runtimes_own_ways_decide_what_stays_and_what_takes_its_place():
    assert survivors("o.next = () => 1;") == {1}
    assert survivors("$B.warn = () => 1;", {"warn"}) == set()
    script = "$B.f = () => 1;"
    assert shake(script, ()) == "0;"
    assert shake("o.f = () => 1;", ()) == "o.f = function(){$B.left_out()};"
    assert survivors(script + "o.tp_methods = ['f']") == set()
    assert shake("é;" + script + "console.log($B.f);", ()) == "é;0;0;"


def test_a_sentence_mentions_nothing():
    assert mentions("a.b('c', 'd e')") == {"a", "b", "a.b", "c", "'c"}


@pytest.mark.parametrize(
    "body",
    [
        "var first = 1; { let first = 2; var second = first } return [first, second]",
        "{ let outside = 1 } return outside",
        "var first = 1; return ((second) => (third) => [first, second, third])(2)(3)",
        "var first = 1; var {first: second, third = first} = {first}; return {second, third}",
        "var [first, ...second] = [1, 2]; for (var third of second) first += third; return first",
        "try { throw 1 } catch (first) { var second = first } return [second, typeof first]",
        "var first = 5; function a() { return first } var second = 1; return [a(), b, second]",
        "var first = 1; return [{first: 2}.first, 'first', `first ${first}`]",
        "var first = 1; return {get(second = first) { return second }}.get()",
    ],
)
def test_short_names_change_no_result(body):
    script = f"var outside = 7, b = 8; JSON.stringify((function () {{ {body} }})())"
    assert len(shortened(script)) < len(script)
    assert quickjs.Context().eval(shortened(script)) == quickjs.Context().eval(script)
