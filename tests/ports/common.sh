# What the checks of this folder share. Each starts in the project's root after `make`, and works
# in a new folder outside it, as a user would.
set -euo pipefail
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r tests/ports/consumer "$work"
cd "$work"

fail() {
    echo "$*" >&2
    exit 1
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >log 2>&1 || fail "$(cat log)"
}

# build SOURCE FOLDER [CMAKE_FLAG...]
build() {
    quietly cmake -G Ninja -S "$1" -B "$2" "${@:3}"
    quietly cmake --build "$2" -j "$(nproc)"
}

# The command, a build of consumer/convert.c, gives the bytes of build/refract for every pair.
agrees_with_native() {
    local shader number formats=(auto spv spvasm wgsl glsl hlsl metal json)
    for shader in "$root"/tests/shaders/*.{spv,spvasm,wgsl,dump}; do
        for number in ${numbers:-1 2 3 4 5 6 7}; do
            quietly "$root/build/refract" "$shader" -O --to "${formats[number]}" -o expected
            quietly "$@" "$number" "$shader" actual
            cmp expected actual || fail "$* differs on $shader to ${formats[number]}"
        done
    done
}
