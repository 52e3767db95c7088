#!/bin/sh
# Inside the lab: plugfest's round trip on verbs and DAT, beside perftest's write latency.
set -eu

plugfest bench --impl verbs:rxe0 --impl dat:cma-rxe --seconds 2 --variant first round-trip

echo
echo "ib_write_lat on rxe0, one way (emulated: these figures say nothing of hardware)"
write_latency() {
    ib_write_lat --ib-dev rxe0 --gid-index 1 --size 64 --iters 1000 --CPU-freq "$@"
}
write_latency >/dev/null &
server=$!
until ss -Hltn 'sport = :18515' | grep -q .; do
    kill -0 "$server"
    sleep 0.2
done
write_latency 127.0.0.1 | grep -A 1 '#bytes'
wait "$server"
