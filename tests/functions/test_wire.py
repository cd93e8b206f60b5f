from functions.wire import query_pairs, to_json


def test_json_is_compact_and_can_always_be_encoded():
    assert to_json({"a": [1, None, "\ud800"]}).encode() == b'{"a":[1,null,"\\ud800"]}'


def test_a_query_keeps_blank_values_and_survives_bad_escapes():
    assert query_pairs("a=&b&c=%2B1+%4&d=%ff") == [
        ("a", ""),
        ("b", ""),
        ("c", "+1 %4"),
        ("d", "\ufffd"),
    ]
