#!/usr/bin/env python3
"""Cuts the faces that the web page starts with from the whole ones. Needs `pip install fonttools`.

The licence reserves the name Pretendard for the unchanged font, so these are Warmfront Latin.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

# Latin letters, punctuation, arrows, and the signs that the game's own words use.
KEPT = "20-7E,A0-17F,2010-2027,2030-203A,2070-207F,20AC,2190-2193,2212,2260-2265,25CB,FFFD"
# The entries of the name table that name the font, and not its authors or its licence.
NAMING = {1, 3, 4, 6, 16}

for weight in ["Regular", "Bold"]:
    here = Path(__file__).parent
    font = TTFont(here / f"Pretendard-{weight}.otf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(name_IDs=["*"], notdef_outline=True))
    cutter.populate(unicodes=subset.parse_unicodes(KEPT))
    cutter.subset(font)

    for entry in font["name"].names:
        if entry.nameID in NAMING:
            name = "WarmfrontLatin" if entry.nameID == 6 else "Warmfront Latin"
            entry.string = entry.toUnicode().replace("Pretendard", name)
    outlines = font["CFF "].cff
    outlines.fontNames = [f"WarmfrontLatin-{weight}"]
    outlines.topDictIndex[0].FamilyName = "Warmfront Latin"
    outlines.topDictIndex[0].FullName = f"Warmfront Latin {weight}"
    font.save(here / f"WarmfrontLatin-{weight}.otf")
