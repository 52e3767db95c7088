format: 1
title: Every range of a remote list is checked, not only the first
needs: [ofi, remote-vectors]
parties:
  target:    {regions: {open: {size: 32, access: [remote-write]},
              shut: {size: 32, access: [remote-read]}}}
  initiator: {regions: {src: {size: 64, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: good, from: src(..32), to: target.open, until: delivered}
  - target:    {control: memory, at: open, equals: initiator.src(..32), rule: write-works}
  - initiator: {write: bad, from: src, to: target.open, ofi.then: target.shut, until: delivered}
  - initiator: {expect: refusal, of: bad, rule: no-right-refused}
  - target:    {expect: memory, at: shut, equals: unchanged, rule: no-right-harmless}
catches: [read-right-grants-write]
