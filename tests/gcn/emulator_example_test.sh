#!/usr/bin/env bash
# The example host translates again for another stride, but not for another address.
set -euo pipefail
diff <("$1/examples/emulator" | sed 's/ into .*//') - <<'END'
translated
binding 0: 256 bytes at 0x400
binding 0: 256 bytes at 0x500
translated
binding 0: 512 bytes at 0x600
binding 0: 256 bytes at 0x400
END
