format: 1
title: When a peer goes, all that is outstanding with it ends, whichever stage it has reached
about: >-
  The peer makes no progress before it goes. So some operations wait for its answer, one is half
  sent and others are queued behind that. The first shows whether the provider has noticed.
needs: [ofi, connectionless, reliable, tagged, not regions-free-first]
vary:
  end:
    killed: {how: kill, first: read, tag: none}
    closes: {how: free, first: write, tag: 5}
parties:
  owner:   {regions: {data: {size: 6MiB}, box: {size: 32}}}
  quitter: {regions: {data: {size: 6MiB, access: [remote-read, remote-write]}}}
connect: [[owner, quitter]]
steps:
  - owner:   {read: hello, from: quitter.data(..8), to: box(..8), until: completed}
  - quitter: {hold: tx}
  - quitter: {hold: rx}
  - owner:   {read: probe, from: quitter.data(..8), to: box(..8), may-fail: yes, if: $first = read}
  - owner:   {write: probe, from: data(..8), to: quitter.data(..8), level: delivery, may-fail: yes,
              if: $first = write}
  - owner:   {read: it-0, from: quitter.data(..8), to: box(8..16), may-fail: yes, stop: yes}
  - owner:   {send: it-1, from: data(..8), level: delivery, ofi.tag: $tag, may-fail: yes, stop: yes}
  - owner:   {write: it-2, from: data, to: quitter.data, may-fail: yes, stop: yes}
  - owner:   {read: it-3, from: quitter.data(..8), to: box(16..24), may-fail: yes, stop: yes}
  - owner:   {send: it-4, from: data(..3000), ofi.tag: $tag, may-fail: yes, stop: yes}
  - owner:   {send: it-5, from: data(..300KiB), ofi.tag: $tag, may-fail: yes, stop: yes}
  - quitter: {kill: now, if: $how = kill}
  - quitter: {free: ep, if: $how = free}
  - owner:   {await: probe, within: 100}
  - owner:   {assume: completion, of: probe, status: error}
  - repeat: 6
    steps:
      - owner: {ofi.await_briefly: it-$i, within: 1000, status: success, rule: OFI-EP-41,
                stop: yes}
catches: [only-first-failure-reported]
