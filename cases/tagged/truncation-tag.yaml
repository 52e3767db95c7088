format: 1
title: The error entry of a truncated receive has the tag of the message
about: A provider may also report success, or another error, and then nothing is judged.
needs: [ofi, tagged, reliable]
parties:
  receiver: {regions: {dst: {size: 40}}}
  sender:   {regions: {src: {size: 100}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, ofi.tag: 0x30, ofi.ignore: 0xF}
  - sender:   {send: message, from: src, ofi.tag: 0x37, may-fail: yes}
  - receiver: {assume: completion, of: inbox, status: FI_ETRUNC}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, facts: {tag: 0x37}, by: either,
               rule: OFI-CQ-27}
catches: [error-loses-tag]
