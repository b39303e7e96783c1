"""Splits a response file into words as clang does. Each word of the output ends with a zero byte.

The file comes on the standard input, perhaps with one more zero byte after it.
"""

import codecs
import re
import sys

# Unlike in a shell, a backslash escapes inside both kinds of quotes.
PIECE = re.compile(rb"""(["'])((?:\\.|(?!\1)[^\\])*)\1?|((?:\\.|[^\s"'\\])+|\\)""", re.DOTALL)


def as_utf8(data: bytes) -> bytes:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data[: len(data) & ~1].decode("utf-16").encode()
    return data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0")


def split(text: bytes) -> list[bytes]:
    words: list[bytes] = []
    end = -1
    for piece in PIECE.finditer(text):
        if piece.start() != end:
            words.append(b"")
        words[-1] += re.sub(rb"\\(.)", rb"\1", piece[2] or piece[3] or b"", flags=re.DOTALL)
        end = piece.end()
    return words


sys.stdout.buffer.writelines(word + b"\0" for word in split(as_utf8(sys.stdin.buffer.read())))
