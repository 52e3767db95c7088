format: 1
title: An abrupt close succeeds with a live connection and posted receives, and ends the connection
parties:
  owner:
    regions: {box: {size: 64, access: [remote-write]}}
    windows: {window: {if: windows}}
  other: {regions: {src: {size: 64, fill: pattern}}}
connect: [[other, owner]]
steps:
  - owner: {receive: pending, to: box, may-fail: yes}
  - owner: {bind: window, to: box, access: [remote-write], if: windows}
  - owner: {dat.ia_close: ia, flags: abrupt, status: success, rule: IA-08}
  # The peer may hear of the close before it writes, or only by writing.
  - other: {write: late, from: src, to: owner.box, until: delivered, may-fail: yes}
  - other: {expect: connection, is: ended, rule: IA-08}
catches: [abrupt-close-is-graceful]
