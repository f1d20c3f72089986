#!/bin/sh
# The browser tests need Node.js, npm and Chromium. Whatever is not on the PATH is installed
# from the system's packages, where that is allowed.
# With the argument "others", the browsers are Firefox and WebKit in place of Chromium.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

missing=""
has node || missing="$missing nodejs"
has npm || missing="$missing npm"
if [ "${1:-}" = others ]; then
    otherwise=""
    has firefox-esr || has firefox || missing="$missing firefox-esr"
    has WebKitWebDriver || missing="$missing webkit2gtk-driver"
    # WebKit has no headless mode.
    has xvfb-run || missing="$missing xvfb"
    has xauth || missing="$missing xauth"
    # Debian has no geckodriver.
    if ! has geckodriver && [ ! -x .venv/geckodriver/bin/geckodriver ]; then
        has micromamba || { echo "Put geckodriver on the PATH, or micromamba to install it." >&2; exit 1; }
        micromamba create -q -y -p "$PWD/.venv/geckodriver" --override-channels -c conda-forge geckodriver=0.37.1
    fi
else
    otherwise=", or set CHROMIUM to the browser's path"
    [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || has chromium || has chromium-browser ||
        has google-chrome || missing="$missing chromium-headless-shell"
fi
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ]; then as_root=""; else as_root="sudo -n"; fi
if has apt-get && $as_root true 2>/dev/null; then
    echo "Installing$missing for the browser tests"
    $as_root apt-get update -qq
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
else
    echo "The browser tests need:$missing. They cannot be installed from here." >&2
    echo "Install them (on Debian: sudo apt-get install$missing)$otherwise." >&2
    exit 1
fi
