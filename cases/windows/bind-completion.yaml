format: 1
title: A bind completes on the request EVD with its cookie, before the send that follows it
parties:
  owner:
    regions: {buffer: {size: page, fill: pattern}}
    windows: [window]
  other: {regions: {box: {size: 8}}}
connect: [[owner, other]]
steps:
  - other: {receive: note, to: box}
  - owner: {hold: tx}
  - owner: {dat.rmr_bind: window, ep: ep, memory: buffer, as: binding}
  - owner: {send: key, from: buffer(..8)}
  - other: {control: completion, of: note, rule: receive-works}
  - owner: {release: tx}
  - owner: {expect: completion, of: binding, queue: tx, rule: RMR-02}
  - owner: {expect: order, of: [binding, key], rule: RMR-03}
catches: [bind-completes-late, bind-shows-stale-error]
