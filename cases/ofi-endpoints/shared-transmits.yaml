format: 1
title: Endpoints that share a transmit context each get their own completions
needs: [ofi, not endpoint-keys]
parties:
  owner:
    needs: [shared-transmits]
    endpoints: [one, two]
    regions: {src: {size: 64, fill: pattern}}
  left:  {regions: {dst: {size: 64}}}
  right: {regions: {dst: {size: 64}}}
connect: [[owner.one, left], [owner.two, right]]
steps:
  - left:  {receive: left-in, to: dst}
  - right: {receive: right-in, to: dst}
  - owner: {send: first, endpoint: one, from: src(..8)}
  - owner: {send: second, endpoint: two, from: src}
  - owner: {control: completion, of: first, queue: one-tx, rule: OFI-EP-90}
  - owner: {expect: completion, of: second, queue: two-tx, rule: OFI-EP-90}
  - left:  {control: completion, of: left-in, len: 8, rule: OFI-EP-90}
  - right: {control: completion, of: right-in, len: 64, rule: OFI-EP-90}
catches: [outbound-to-first-endpoint]
