#!/usr/bin/env bash
# Includes point down the layout: each folder includes itself and the folders listed for it.
set -euo pipefail

declare -A may_include=(
    [src/base]=""
    [src/grammar]="base"
    [src/ir]="base grammar"
    [src/opt]="base grammar ir"
    [src/lower]="base grammar ir"
    [src/spirv]="base grammar ir lower"
    [src/gcn]="base grammar ir"
    [src/wgsl]="base grammar ir lower"
    [src/reflect]="base grammar ir lower"
    [src/source]="base grammar ir lower reflect"
    [src/api]="base grammar ir opt lower spirv gcn wgsl reflect source"
    [include]=""
    [cli]=""
    [examples]=""
)

status=0
for folder in src/*; do
    [ -v "may_include[$folder]" ] || { echo "$folder is not in the layout" && status=1; }
done

for folder in "${!may_include[@]}"; do
    [ -d "$folder" ] || continue
    while IFS=: read -r file line included; do
        included=${included#*[\"<]}
        part=${included%%/*}
        [[ $folder == cli && $included == '../src/base/utf8.h"' ]] && continue # It stands alone.
        [[ $part == .. || -d src/$part ]] || continue
        if [[ $folder != "src/$part" && " ${may_include[$folder]} " != *" $part "* ]]; then
            echo "$file:$line: $folder may not include $part/"
            status=1
        fi
    done < <(grep -rnE '^#\s*include ["<][^">]+/' "$folder")
done
exit $status
