import pytest

from surefoot.auth.names import fold, member_name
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
