format: 1
title: A write or a read whose destination is smaller than its source is refused at the post
vary:
  op: [write, read]
parties:
  initiator: {regions: {local: {size: 64, fill: pattern}}}
  target: {regions: {remote: {size: 64, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: local, to: target.remote, dat.remote_length: 63,
                status: DAT_LENGTH_ERROR, rule: DTO-14, if: $op = write}
  - initiator: {read: get, from: target.remote(..63), to: local(..63), dat.remote_length: 64,
                status: DAT_LENGTH_ERROR, rule: DTO-14, if: $op = read}
catches: [remote-length-ignored]
