format: 1
title: The unsignalled flag is refused on an endpoint that is not set up for it
parties:
  owner: {regions: {local: {size: 8, fill: pattern}}}
  other: {regions: {remote: {size: 8, access: [remote-read, remote-write]}}}
connect: [[owner, other]]
steps:
  - owner: {write: put, from: local, to: other.remote, dat.flags: unsignalled,
            status: DAT_INVALID_PARAMETER, rule: DTO-17}
  - owner: {read: get, from: other.remote, to: local, dat.flags: unsignalled,
            status: DAT_INVALID_PARAMETER, rule: DTO-17}
  - owner: {receive: take, to: local, dat.flags: unsignalled, status: DAT_INVALID_PARAMETER,
            rule: DTO-17}
catches: [unsignalled-is-suppressed, bad-parameter-misnamed]
