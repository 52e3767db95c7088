format: 1
title: Before it connects, an endpoint can be given another zone, EVDs and depth, and uses them
needs: [dat]
parties:
  owner:
    zones: [other]
    queues: [new-rx, new-tx]
    regions: {box: {size: 8, zone: other}}
  peer: {regions: {src: {size: 8, fill: pattern}, box: {size: 8}}}
steps:
  - owner: {dat.ep_modify: ep, pz: other, status: success, rule: EP-05}
  - owner: {dat.ep_modify: ep, recv_evd: new-rx, max_recv_dtos: 5, status: success, rule: EP-05}
  - owner: {dat.query: ep, rule: EP-10,
            facts: {pz_handle: other, recv_evd_handle: new-rx, request_evd_handle: tx,
                    max_recv_dtos: {at-least: 5}, max_request_dtos: {at-least: 5}}}
  - owner: {dat.ep_modify: ep, request_evd: new-tx, status: success, rule: EP-05, stop: yes}
  - owner: {receive: message, to: box}
  - peer:  {connect: ep, to: owner}
  - owner: {accept: ep}
  - peer:  {control: event, is: established, rule: CONN-09}
  - peer:  {send: put, from: src}
  - owner: {expect: completion, of: message, queue: new-rx, rule: EP-05}
  - peer:  {receive: echo, to: box}
  - owner: {send: reply, from: box}
  - owner: {expect: completion, of: reply, queue: new-tx, rule: EP-05}
catches: [modify-keeps-recv-evd, modify-keeps-request-evd, modify-reports-failure]
