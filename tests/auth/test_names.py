import pytest

from surefoot.auth.names import fold, fold_if_valid, member_name
from surefoot.engine.refusal import RefusalCode, Refused


@pytest.mark.parametrize(
    "name", ["Bo", "x" * 24, "Zoë", "李雷", "سارة", "अनुराग", "Ada Lee", "🙂🙃", "<b>'\";--"]
)
def test_any_script_will_do(name):
    assert member_name(f" {name}\n") == name


@pytest.mark.parametrize(
    "twins",
    [
        ["Zoë", " ZOË ", "Zoe\u0308"],
        ["strasse", "Straße", "STRA\u1e9eE"],
        ["ada lee", "\uff21da\u00a0Lee", "Ada  Lee"],
    ],
)
def test_names_that_differ_only_in_case_or_form_are_one(twins):
    assert len({fold(member_name(name)) for name in twins}) == 1


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("علی\u200cنقی", "علینقی"),
        ("क्\u200cष", "क्ष"),
        ("ශ්\u200dරී", "ශ්රී"),
        ("র\u200d্যাব", "র্যাব"),
        ("Ann ❤\ufe0f", "Ann ❤"),
        ("Ann ❤\ufe0e", "Ann ❤"),
        ("Bo 1\ufe0f\u20e3", "Bo 1\u20e3"),
        ("👩🏽\u200d🚀", "👩🏽🚀"),
        ("Cy 🏳\ufe0f\u200d🌈", "Cy 🏳🌈"),
        ("葛\U000e0100城", "葛城"),
        ("ᠨᠠ\u180bᠷ", "ᠨᠠᠷ"),
    ],
    ids=ascii,
)
def test_a_joiner_or_selector_that_is_needed_is_kept_and_makes_no_other_name(name, plain):
    assert member_name(name) == name
    assert fold_if_valid(name) == fold(member_name(plain))


def test_joiners_fold_away_wherever_they_are_typed():
    assert fold("Zoe\u200d\u0308 \u200c \ufe0fB" + "\u200c" * 3000) == fold("Zoë B")


def test_an_accent_makes_another_name():
    assert fold("Zoe") != fold("Zoë")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("A", "2 to 24"),
        ("   ", "2 to 24"),
        ("x" * 25, "2 to 24"),
        ("A\0da", "U+0000, which is a control"),
        ("A\nda", "control"),
        ("A\u2028da", "control"),
        ("A\u202eda", "direction"),
        ("A\u2066da", "direction"),
        ("A\u200bda", "invisible"),
        ("A\u00adda", "invisible"),
        ("\u3164\u3164", "invisible"),
        ("Ada\ufe0f", "invisible"),
        ("A\u200cda", "U+200C, which is invisible"),
        ("A\u200dda", "invisible"),
        ("علی\u200c", "invisible"),
        ("رضا\u200cعلی", "invisible"),
        ("علی\u200c\u200cنقی", "invisible"),
        ("Ann ❤\ufe0f\ufe0f", "invisible"),
        ("Ann ❤\u200d", "invisible"),
        ("Bo 1\ufe0f", "invisible"),
        ("Ada\U000e0100", "invisible"),
        ("❤\ufe0f", "this one has 1"),
        ("\u2800\u2800", "invisible"),
        ("\u0308Ada", "accent"),
        ("A\ud800da", "not a known character"),
    ],
    ids=ascii,
)
def test_a_refusal_says_why(name, why):
    with pytest.raises(Refused) as raised:
        member_name(name)
    assert raised.value.refusal.code is RefusalCode.INVALID_INPUT
    assert why in str(raised.value)
