import io
import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from boardgames.formats.decoding import decode
from boardgames.formats.files import parse
from boardgames.formats.recognition import HEAD_BYTES
from boardgames.support.text import read_lines

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


def players(text, encoding):
    (saved,) = parse(text.encode(encoding))
    return saved.players


def python(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True)


@pytest.mark.slow
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example("~{abcd~} is not HZ")
@example("+/v8 is not UTF-7")
@example('<?xml version="1.0" encoding="cp500"?> h8')
@example('<meta charset="koi8-r">' + " " * 300_000 + "é")
def test_valid_utf_8_is_never_misread(text):
    assert decode(text.encode()) == text
    assert decode(text.encode(), "gbk") == text


@pytest.mark.parametrize(
    ("name", "encoding"), [("先手表", "shift_jis"), ("Юг", "windows-1251"), ("“Zoë”", "cp1252")]
)
def test_sgf_is_read_in_the_encoding_that_it_declares(name, encoding):
    assert players(f"(;CA[{encoding}]PB[{name}]PW[x];B[aa])", encoding) == (name, "x")


@pytest.mark.parametrize("declared", ["UTF-8", "gb2312", "no-such-thing", "base64", ""])
@pytest.mark.parametrize("encoding", [*UNICODE, "gbk"])
def test_a_wrong_declaration_does_no_harm(declared, encoding):
    assert players(f"(;CA[{declared}]PB[王乗]PW[玩家];B[aa])", encoding) == ("王乗", "玩家")


@pytest.mark.parametrize("encoding", UNICODE)
def test_plain_letters_are_read_in_every_form_of_unicode(encoding):
    assert players("(;PB[Ann]PW[Bob];B[aa])", encoding) == ("Ann", "Bob")


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("padding", range(4))
def test_a_letter_where_the_search_for_a_signature_ends_does_no_harm(encoding, padding):
    comment = " " * padding + "😀" * (HEAD_BYTES // 4)
    assert players(f"(;PB[José]PW[x]C[{comment}];B[aa])", encoding) == ("José", "x")


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("buffer_size", [16, 17, 8192])
def test_a_stream_is_read_wherever_its_first_part_ends(encoding, buffer_size):
    text = "3x2x1\n1HH\n1HH\n3×2×1\n"
    source = io.BufferedReader(io.BytesIO(text.encode(encoding)), buffer_size)
    assert "".join(read_lines(source)) == text


def test_bytes_that_fit_no_encoding_print_nothing():
    code = "from boardgames.formats.decoding import decode; decode(bytes(range(256))); decode(b'')"
    assert python(code).stderr == ""


def test_writing_needs_no_detector():
    code = """
import sys
import ui.terminal.cli, ui.terminal.pbrain
from boardgames.formats.files import SavedGame, serialise
from boardgames.gomoku import Gomoku
serialise(SavedGame("gomoku", Gomoku().record), ".sgf")
print({"bs4", "chardet"} & sys.modules.keys())
"""
    assert python(code).stdout == "set()\n"
