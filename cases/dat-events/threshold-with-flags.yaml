format: 1
title: Where the consumer controls notification, a wait's threshold must be one
vary:
  stream:
    unsignalled: {needs: dat-unsignalled, request: unsignalled, receive: none, evd: tx}
    solicited:   {needs: dat-solicited, request: none, receive: solicited, evd: rx}
needs: [$needs]
parties:
  owner:
    endpoints:
      ep: {dat.request_completion_flags: $request, dat.recv_completion_flags: $receive}
steps:
  - owner: {hold: ep-$evd}
  - owner: {dat.evd_wait: ep-$evd, threshold: 2, timeout: 1000, status: DAT_INVALID_STATE,
            rule: EVD-12}
  - owner: {dat.evd_wait: ep-$evd, timeout: 1000, status: DAT_TIMEOUT_EXPIRED, rule: EVD-12}
catches: [threshold-ignored, timeout-is-empty-queue]
