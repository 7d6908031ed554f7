from hypothesis import example, given
from hypothesis import strategies as st

from boardgames.support.text import printable


@example("a \x10 b \x10")
@example("a" * 9 + " b")
@given(st.text("ab \n\x10\u3000"))
def test_a_printable_name_stays_the_same_each_time_it_is_read(text):
    name = printable(text, 10)
    assert (name.isprintable(), printable(name, 10)) == (True, name)
