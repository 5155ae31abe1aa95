# ruff: noqa: RUF001 - ambiguous letters are the subject

import pytest

from surefoot.auth.forbidden_names import ForbiddenNames
from surefoot.engine.refusal import Refused

LISTS = ForbiddenNames(
    names=["# staff", "Admin", "", " Head Teacher ", "Straße"],
    words=[
        *("twit  # and nitwit", "!Twitchell", "=ass", "n!t", "💩", "ばか", "कम", "!nitwit-free"),
        *("сор", "88", "año", "바보", "\u200epas\u00adted\u00a0\u200b"),
    ],
)


@pytest.mark.parametrize(
    "name",
    [
        *("ADMIN", "a d m i n", "_a.d-m*i/n_", "admin ❤\ufe0f", "\uff41dmin", "a\u0336dmin"),
        *("headteacher", "Head_Teacher", "STRASSE"),
        *("T Wit", "big tw its", "xxt w i t"),
        *("Nitwits", "T w.i,t", "xx_tw💙it_xx", "Twitchell twit", "nitwit"),
        *("ass", "Big Ass", "BigAss", "ass99", "big a.s.s", "N ! T", "Bo💩", "ば か だ", "कम ल"),
    ],
    ids=ascii,
)
def test_a_listed_name_or_word_is_refused_however_it_is_spaced(name):
    with pytest.raises(Refused, match="does not allow that name"):
        LISTS.check(name)


@pytest.mark.parametrize(
    "name",
    [
        *("аdmin", "АDМІΝ", "αdmιn", "Ádmïn", "ᴀᴅᴍɪɴ", "🅰🅳🅼🅸🅽", "𝐚𝐝𝐦𝐢𝐧", "ađmın", "ADMlN"),
        *("4dm1n", "@dm!n", "adrnin", "tvvit", "7w|7", "a$$", "big a55", "COP", "AÑO", "pasted"),
    ],
    ids=ascii,
)
def test_a_look_alike_is_refused(name):
    with pytest.raises(Refused, match="does not allow that name"):
        LISTS.check(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Matt Witt", "bert wittgen"),
        *("Bobby", "Stefano", "바본", "Cl4ss"),
        *("Badminton", "Admin 2", "staff", "Ann Twitchell", "TWITCHELL99", "Nitwit free"),
        *("Cassie", "Bas Smith", "Assam", "Anton", "काम", "❤\ufe0f!"),
    ],
    ids=ascii,
)
def test_an_innocent_name_is_allowed(name):
    LISTS.check(name)


@pytest.mark.parametrize("line", ["=", "!", "- . -", "\u200d"], ids=ascii)
def test_a_line_that_would_match_everything_is_an_error(line):
    with pytest.raises(ValueError, match="line 3 has nothing to match"):
        ForbiddenNames(words=["# rude", "twit", line])


@pytest.mark.parametrize("line", ["twit, nit", "twit;", '"twit"', "1\ttwit", "tw*t", "=Boss"])
def test_a_line_from_a_table_is_an_error_and_does_not_just_never_match(line):
    with pytest.raises(ValueError, match=r"line 1 holds .* one bare entry"):
        ForbiddenNames(names=[line])


@pytest.mark.parametrize("start", ["1. ", "12) ", "• ", "* ", "- "])
def test_a_pasted_list_may_keep_its_numbers_and_bullets(start):
    lists = ForbiddenNames(names=[f"{start}Mrs Jones"], words=[f"{start}=twit"])
    for name in ("Mrs Jones", "Big Twit"):
        with pytest.raises(Refused, match="does not allow that name"):
            lists.check(name)
