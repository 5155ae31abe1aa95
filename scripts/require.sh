#!/bin/sh
# Prints the command for a prerequisite, or fails and says how to get it.
set -eu

fail() {
    echo "$*" >&2
    exit 1
}

# A Python built from source with no options, as pyenv's are, takes half as long again as one built
# with them. Distributions all use them, though Debian's does not say so.
is_optimised() {
    "$1" -c 'import sys, sysconfig
options = sysconfig.get_config_var("CONFIG_ARGS") or ""
sys.exit("--enable-optimizations" not in options and sys.base_prefix != "/usr")'
}

pythons() {
    if [ -n "${PYTHON:-}" ]; then
        echo "$PYTHON"
        return
    fi
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        for folder in $PATH; do
            [ ! -x "$folder/$name" ] || printf '%s:' "$folder/$name"
        done
    done
}

find_python() {
    IFS=:
    plain=
    lacks_venv=
    for python in $(pythons); do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || continue
        if ! "$python" -c 'import ensurepip, venv' 2>/dev/null; then
            lacks_venv=$python
        elif is_optimised "$python"; then
            echo "$python"
            return
        else
            plain=${plain:-$python}
        fi
    done
    if [ -n "$plain" ]; then
        echo "$plain"
        return
    fi
    [ -z "$lacks_venv" ] ||
        fail "$lacks_venv cannot make virtual environments. Get that with: apt-get install python3-venv"
    fail "Surefoot needs Python 3.11 or later. Get it from https://www.python.org/downloads/," \
        "or with: apt-get install python3-venv, or: brew install python"
}

find_npm() {
    recent='const [major, minor] = process.versions.node.split(".").map(Number);
        process.exit((major === 20 && minor >= 19) || major * 100 + minor >= 2212 ? 0 : 1)'
    node -e "$recent" 2>/dev/null ||
        fail "Surefoot's web app is built with Node.js 22.12 or later (20.19 also works)." \
            "Get it from https://nodejs.org, or with: brew install node"
    command -v npm || fail "Surefoot needs npm. Get it with Node.js, or with: apt-get install npm"
}

find_git() {
    command -v git || fail "The tests need git. Get it with: apt-get install git, or: brew install git"
}

find_curl() {
    command -v curl || fail "The tests need curl. Get it with: apt-get install curl"
}

find_openssl() {
    command -v openssl || fail "The tests need openssl. Get it with: apt-get install openssl"
}

"find_$1"
