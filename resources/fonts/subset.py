"""Remakes the fonts in this folder from fonts-inter, fonts-stix and fonts-jetbrains-mono.

It needs fontTools. Each face is cut down, so that a browser has less to download, and renamed: the
licence asks that of a changed font, and no version on the reader's system can then stand in for it.
"""
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

LATIN = "20-17F,218-21B,300-30C,323,326-328,1E9E"
GREEK = "384-3CE,3D1,3D5,3F5"
CYRILLIC = "400-45F,490-491"
VIETNAMESE = "1A0-1A1,1AF-1B0,1EA0-1EF9"
SYMBOLS = ("2000-209F,20AC,2100-215F,2190-2199,21B5,21BA-21BB,21C4-21CC,21D0-21D4,21E7,2200-222B,"
           "223C,2243,2248,2260-226B,2295,2299,22A5,22C5,2318,25A0-25CF,2605-2606,26A0,2713,2717,"
           "27E8-27E9,FB01-FB02,FFFD")
TEXT = [LATIN, GREEK, CYRILLIC, VIETNAMESE, SYMBOLS]

# The original's files, its family, our family, the faces that the program uses, and their letters.
FAMILIES = [
    ("opentype/inter/Inter-{}.otf", "Inter", "Fanlight Sans", "Regular Medium SemiBold Bold", TEXT),
    ("opentype/inter/InterDisplay-{}.otf", "Inter Display", "Fanlight Display",
     "Light Regular Medium", TEXT),
    ("opentype/stix/STIXGeneral-{}.otf", "STIXGeneral", "Fanlight Serif",
     "Regular Italic Bold BoldItalic", TEXT),
    ("truetype/jetbrains-mono/JetBrainsMono-{}.ttf", "JetBrains Mono", "Fanlight Mono", "Regular",
     [LATIN, GREEK, SYMBOLS]),
]


def remake(source: Path, old: str, new: str, ranges: list[str]) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(name_IDs=["*"], notdef_outline=True)
    options.layout_features.append("tnum")
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(",".join(ranges)))
    cutter.subset(font)

    def renamed(name: str) -> str:
        return name.replace(old, new).replace(old.replace(" ", ""), new.replace(" ", ""))

    postscript = renamed(source.stem).replace(" ", "")
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 16, 18, 21):
            record.string = renamed(str(record))
        elif record.nameID == 6:
            record.string = postscript
    if "CFF " in font:
        outlines = font["CFF "].cff
        outlines.fontNames = [postscript]
        outlines[0].FamilyName, outlines[0].FullName = new, postscript
    font.save(Path(__file__).with_name(postscript + source.suffix))


for pattern, original, ours, faces, letters in FAMILIES:
    for face in faces.split():
        remake(Path("/usr/share/fonts", pattern.format(face)), original, ours, letters)
