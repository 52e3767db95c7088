format: 1
title: A connect that nobody answers ends when its timeout does, and flushes its receives
needs: [dat]
parties:
  connector: {regions: {box: {size: 8}}}
  acceptor: {}
steps:
  - connector: {receive: pending, to: box}
  - connector: {connect: ep, to: acceptor, dat.timeout: 30000}
  - connector: {expect: event, is: rejected, endpoint: ep, rule: CONN-12,
                status: [DAT_CONNECTION_EVENT_TIMED_OUT, DAT_CONNECTION_EVENT_UNREACHABLE]}
  - connector: {dat.ep_get_status: ep, facts: {state: disconnected}, rule: CONN-12}
  - connector: {observe: nothing, of: pending}
catches: [timeout-looks-like-no-listener, state-misreported]
