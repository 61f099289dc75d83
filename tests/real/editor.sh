#!/usr/bin/env bash
# Opens and saves each real circuit and case in the editor's document: comments and road must stay the same.
#   tests/real/editor.sh SHARED_DIR BIN_DIR
set -euo pipefail

for folder in circuits cases; do
    CAMBER_TRACKS="$1/$folder" "$2/../tests/editor/editor_test" --gtest_brief=1 \
        --gtest_filter=TrackFiles.OpeningAndSavingKeepsCommentsAndRoad
done
