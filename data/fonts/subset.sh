#!/bin/sh
# Rebuilds the charts' font from Noto Sans CJK (Debian: fonts-noto-cjk 1:20220127) with pyftsubset (PyPI: fonttools).
# It keeps Latin, Greek, Cyrillic, punctuation, arrows, shapes, kana and all 11,172 Hangul syllables.
set -eu
pyftsubset "${1:-/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc}" --font-number=1 \
    --unicodes=20-7E,A0-24F,370-4FF,1E00-1EFF,2000-206F,20A9,20AC,2190-2199,2212,2248,2260-2265,25A0-25CF,2605-2606,2713,3000-30FF,3131-318E,AC00-D7A3 \
    --layout-features=kern --no-hinting --notdef-outline --name-IDs='*' --drop-tables+=vhea,vmtx,VORG,BASE \
    --output-file="$(dirname "$0")/NotoSansKR-subset.otf"
