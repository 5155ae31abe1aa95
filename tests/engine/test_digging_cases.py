from .digging_cases import FILE, cases


def test_the_cases_that_hold_the_pages_rules_are_the_engines():
    assert FILE.read_text() == cases()
