#!/bin/sh
# Installs the Debian packages that the given lists name and this machine lacks.
set -eu

packages=$(sed 's/#.*//' "$@")
if ! command -v apt-get >/dev/null; then
    echo "make setup needs apt-get. Install this distribution's equivalents of:" >&2
    echo "$packages" | xargs >&2
    exit 1
fi

set --
for package in $packages; do
    case $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) in
    installed*) ;;
    *) set -- "$@" "$package" ;;
    esac
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
