format: 1
title: A receive whose sender goes in mid-message fails, or takes the next message
about: The owner's read from that sender shows whether the provider has noticed.
needs: [ofi, connectionless, reliable, $uses, not regions-free-first]
vary:
  kind:
    plain:  {uses: send, tag: none}
    tagged: {uses: tagged, tag: 5}
parties:
  owner:   {regions: {data: {size: 6MiB}, box: {size: 8}, spare: {size: 8}}}
  quitter: {regions: {data: {size: 6MiB, access: [remote-read]}}}
  friend:  {regions: {src: {size: 8}}}
connect: [[owner, quitter], [owner, friend]]
steps:
  - owner:   {receive: hello-in, to: box}
  - quitter: {send: hello, from: data(..8), until: completed}
  - owner:   {read: answer, from: quitter.data(..8), to: spare, until: completed}
  - owner:   {receive: half, to: data, ofi.tag: $tag, may-fail: yes}
  - owner:   {hold: tx}
  - owner:   {hold: rx}
  - quitter: {send: long, from: data, ofi.tag: $tag, may-fail: yes, stop: yes}
  - quitter: {hold: tx}
  - quitter: {hold: rx}
  - owner:   {release: tx}
  - owner:   {release: rx}
  - owner:   {read: probe, from: quitter.data(..8), to: spare, may-fail: yes, stop: yes}
  - quitter: {kill: now}
  - owner:   {await: probe, within: 100}
  - owner:   {assume: completion, of: probe, status: error}
  - owner:   {receive: next, to: box, ofi.tag: $tag, may-fail: yes}
  - friend:  {send: message, from: src, ofi.tag: $tag, until: completed}
  - owner:   {ofi.await_briefly: half, within: 1000, status: success, rule: OFI-EP-41}
catches: [failed-receive-unreported]
