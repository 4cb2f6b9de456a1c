#!/bin/sh
# Double-click this to open snl-designer in a browser. It runs `run.py web` with the first Python
# on the PATH that will do.

fail() {
    printf '\n'
    printf '%s\n' "$@"
    printf '\nPress Return to close this window. '
    read -r _
    exit 1
}

# Until Apple's developer tools are installed, the python3 that comes with a Mac only offers to
# install them, in a dialog. It lies beside xcode-select, which can tell.
is_stub() {
    [ -x "${1%/*}/xcode-select" ] && ! "${1%/*}/xcode-select" -p >/dev/null 2>&1
}

# For an Intel Mac, numba is built only up to Python 3.13.
will_do() {
    "$1" -c 'import platform, sys
intel = (sys.platform, platform.machine()) == ("darwin", "x86_64")
sys.exit(sys.version_info < (3, 11) or intel and sys.version_info >= (3, 14))
' </dev/null >/dev/null 2>&1
}

find_python() (
    IFS=:
    for folder in $PATH; do
        for python in "$folder/python3" "$folder"/python3.[1-9][0-9] "$folder/python"; do
            if [ -x "$python" ] && ! is_stub "$python" && will_do "$python"; then
                printf '%s\n' "$python"
                exit 0
            fi
        done
    done
    exit 1
)

case $0 in
    */*) CDPATH='' cd -- "${0%/*}/" || fail "The folder of this file could not be opened." ;;
esac

[ -f run.py ] || fail \
    "This file only works in the snl-designer folder, beside run.py." \
    "Put it back there, and double-click it again."

python=$(find_python) || fail \
    "snl-designer needs Python 3.11 or newer, and none was found on this Mac." \
    "If it has an Intel processor, the Python must be 3.11, 3.12 or 3.13." \
    "Python is free. Get it from https://www.python.org/downloads/ and install it." \
    "Then double-click this file again."

"$python" run.py web
case $? in
    0 | 130) ;; # 130 is Ctrl-C.
    *) fail "snl-designer stopped because something went wrong. The lines above say what." ;;
esac
