"""The comparisons that the other tests rest on can fail."""

import pytest

from .losses import broken_calls, fields_of, lost_data

EITHER = "POSITIONAL_OR_KEYWORD"
RULES, SEED = ["rules", EITHER, None], ["seed", EITHER, "None"]


@pytest.mark.parametrize(
    ("new", "breaks"),
    [
        ([RULES, SEED, ["first", EITHER, "0"]], False),
        ([["rules", EITHER, "None"], SEED], False),
        ([RULES], True),
        ([SEED, RULES], True),
        ([RULES, ["seed", "KEYWORD_ONLY", "None"]], True),
        ([RULES, ["seed", EITHER, "0"]], True),
        ([RULES, SEED, ["first", "KEYWORD_ONLY", None]], True),
    ],
)
def test_signatures(new, breaks):
    assert bool(broken_calls([RULES, SEED], new)) == breaks


def test_data_may_only_grow():
    old = {"games": [{"id": 1}]}
    assert lost_data(old, {"games": [{"id": 1, "more": 2}], "more": 3}) == []
    for new in ({}, {"games": []}, {"games": [{}]}, {"games": [{"id": "1"}]}):
        assert lost_data(old, new)
        assert fields_of(old) - fields_of(new)
