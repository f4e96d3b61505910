#!/usr/bin/env bash
# The library names nothing outside rf_, has no mutable globals, and calls nothing in libc that
# prints, exits, allocates on its own or depends on the locale.
set -euo pipefail
library=$1/librefract.a
symbols=$(nm -A "$library" | sed "s|^$library:||" | grep -Ev '__([a-z]+san|odr_asan|sancov|unnamed)')
grep -q ' T rf_compile$' <<<"$symbols"

forbid() {
    if [ -n "$2" ]; then
        printf '%s:\n%s\n' "$1" "$2"
        status=1
    fi
}

status=0
impure='.*printf.*|.*scanf.*|f?put[sc]|fwrite|_?exit|qsort|strto[dfl]+|strtou?ll?|ato[fil]|strn?casecmp'
impure+='|__ctype_.*|is(alpha|alnum|space|upper|lower|print)|to(lower|upper)|s?rand|getenv|strn?dup'
forbid "Names outside rf_" "$(grep -E ' [A-TV-Z] ' <<<"$symbols" | grep -v ' rf_' || true)"
forbid "Calls that the library must not make" "$(grep -E " U ($impure)\$" <<<"$symbols" |
    grep -v ' U rf_' || true)"
forbid "Allocation outside the default allocator" \
    "$(grep -E ' U (malloc|calloc|realloc|free)$' <<<"$symbols" | grep -v '^call\.c\.o:' || true)"
forbid "Mutable globals" "$(objdump -t "$library" | grep -E ' O \.t?(data|bss)\s' |
    grep -Ev '__([a-z]+san|odr_asan|sancov|unnamed)|\.L' || true)"
exit $status
