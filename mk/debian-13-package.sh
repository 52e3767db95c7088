#!/bin/sh
# Unpacks one package of Debian 13 into a new folder: debian-13-package.sh PACKAGE FOLDER.
# It comes from this host's mirror, through lists of its own. Nothing is installed.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial"

release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
mirror=$(apt-get indextargets --no-release-info --format "\$(REPO_URI)" "Release: $release" | head -n 1)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
    >"$work/sources.list"

own_apt() {
    (cd "$work" && apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)" \
        -o Acquire::Retries=3 "$@")
}

own_apt update
own_apt download "$1/trixie"
dpkg-deb --extract "$work"/*.deb "$2"
