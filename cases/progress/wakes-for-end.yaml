format: 1
title: An event queue's descriptor wakes its owner when the peer ends the connection, or dies
needs: [ofi, connected, event-descriptors, $progress]
vary:
  progress: [manual-control, auto-control]
  peer: [disconnects, closes, killed]
parties: {owner: {ofi.wait: fd}, peer: {}}
connect: [[peer, owner]]
steps:
  - owner: {ofi.sleep: connections, may-fail: yes, stop: yes}
  - peer:  {disconnect: ep, if: $peer = disconnects}
  - peer:  {free: ep, if: $peer = closes}
  - peer:  {kill: now, if: $peer = killed}
  - owner: {ofi.wake: connections, facts: {slept_through: 0}, rule: OFI-POLL-90, stop: yes}
  - owner: {control: event, is: ended, rule: OFI-24}
catches: [descriptor-never-wakes]
