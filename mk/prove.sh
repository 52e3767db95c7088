#!/bin/sh
# prove, with the causes of failures repeated after its summary: a CI server may keep only the end.
PLUGFEST_TEST_FAILURES=$(mktemp)
export PLUGFEST_TEST_FAILURES
trap 'rm -f "$PLUGFEST_TEST_FAILURES"' EXIT

prove "$@" && exit
cat "$PLUGFEST_TEST_FAILURES"
exit 1
