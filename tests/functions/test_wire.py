import json
from urllib.parse import parse_qsl

from hypothesis import given
from hypothesis import strategies as st

from functions.wire import query_pairs, to_json

values = st.recursive(
    st.none() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=4),
)


@given(values)
def test_json_reads_back_as_it_was(value):
    assert json.loads(to_json(value).encode()) == value


@given(st.lists(st.sampled_from([*"a1fx&=+%-é", "%2B", "%C3%A9", "%ff", "%4"])).map("".join))
def test_queries_parse_as_in_the_standard_library(query):
    assert query_pairs(query) == parse_qsl(query, keep_blank_values=True)
