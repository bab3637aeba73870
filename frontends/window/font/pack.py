#!/usr/bin/env python3
"""Packs a BDF font as README.md describes: pack.py GalmuriMono11.bdf > glyphs.bin"""

import sys

SIDE = 12
TOP = 10  # The height above the baseline of a glyph's first row.
KEPT = [
    range(0x0021, 0x0500),  # Latin, Greek, Cyrillic
    range(0x2000, 0x2580),  # punctuation, arrows, mathematics, box lines
    range(0x25A0, 0x2800),  # shapes and signs
    range(0x3001, 0x3190),  # CJK punctuation, kana, Hangul letters
    range(0xAC00, 0xD7A4),  # Hangul syllables
    range(0xFF01, 0xFFE7),  # full-width forms
]


def glyphs(lines):
    for line in lines:
        word, *values = line.split()
        if word == "ENCODING":
            code = int(values[0])
        elif word == "BBX":
            _, height, left, bottom = map(int, values)
        elif word == "BITMAP":
            rows = [0] * SIDE
            # An accent above the cell moves its letter down.
            first = max(0, TOP - (bottom + height - 1))
            for y in range(first, min(first + height, SIDE)):
                digits = next(lines).strip()
                rows[y] = (int(digits, 16) << SIDE) >> (4 * len(digits) + max(left, 0))
            yield code, rows


with open(sys.argv[1], encoding="utf-8") as font:
    for code, rows in sorted(glyphs(font)):
        if any(code in kept for kept in KEPT):
            sys.stdout.buffer.write(bytes.fromhex(f"{code:04x}" + "".join(f"{row:03x}" for row in rows)))
