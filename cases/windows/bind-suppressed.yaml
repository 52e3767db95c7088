format: 1
title: A bind that asks for no completion has none
parties:
  owner:
    regions: {buffer: {size: page, fill: pattern}}
    windows: [window]
  other: {regions: {box: {size: 8}}}
connect: [[owner, other]]
steps:
  - other: {receive: note, to: box}
  - owner: {dat.rmr_bind: window, ep: ep, memory: buffer, flags: suppress, as: binding}
  - owner: {send: key, from: buffer(..8)}
  - owner: {control: completion, of: key, rule: send-works}
  - owner: {expect: nothing, rule: suppressed-silent}
catches: [suppression-ignored]
