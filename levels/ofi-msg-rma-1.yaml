format: 1
title: OFI msg+RMA
api: ofi
needs: [connected, reliable, send, rdma-write, rdma-read]

cases:
  - completion-routing/contexts
  - completion-routing/contexts-long-run
  - completion-routing/held-queue
  - completion-routing/plain-read-silent
  - completion-routing/plain-write-silent
  - completion-routing/receive-length
  - completion-routing/transmit-and-receive
  - connection/accept-after-reject
  - connection/completions-survive
  - connection/disconnect
  - connection/reject
  - lmr-free/zone-in-use
  - page-alignment/far-offset
  - page-alignment/first-and-last-byte
  - page-alignment/read-across-boundaries
  - page-alignment/read-lengths
  - page-alignment/read-whole-region
  - page-alignment/send-whole-region
  - page-alignment/write-across-boundaries
  - page-alignment/write-lengths
  - page-alignment/write-whole-region
  - protection/local-region

# These need zone-regions or exact-bounds, which the API leaves to the provider.
conditional:
  - completion-routing/error-queue
  - completion-routing/flush-scope
  - completion-routing/outbound-own-queue
  - completion-routing/receive-error-queue
  - completion-routing/send-addressed
  - connection/endpoint-freed
  - lmr-free/buffer-intact
  - lmr-free/buffer-keeps-transfers
  - lmr-free/bystander
  - lmr-free/connection-fate
  - lmr-free/connector-frees
  - lmr-free/every-endpoint
  - lmr-free/key-after-new-region
  - lmr-free/length-not-inherited
  - lmr-free/many-cycles
  - lmr-free/one-of-many
  - lmr-free/overlap-dead-key
  - lmr-free/overlap-survivor
  - lmr-free/register-again
  - lmr-free/remote-read
  - lmr-free/remote-read-status
  - lmr-free/remote-read-unused
  - lmr-free/remote-write
  - lmr-free/remote-write-levels
  - lmr-free/remote-write-unused
  - lmr-free/rights-not-inherited
  - lmr-free/shared-page
  - lmr-free/surroundings-intact
  - page-alignment/read-out-of-bounds
  - page-alignment/write-into-neighbour
  - page-alignment/write-out-of-bounds
  - page-alignment/write-out-of-bounds-default
  - protection/rights-follow-key
