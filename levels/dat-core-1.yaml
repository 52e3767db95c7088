format: 1
title: DAT core
api: dat
needs: [reliable, send, rdma-write, rdma-read, connected, fence, selective-completion, private-data,
        receive-before-accept, shared-queues, virtual-addressing, zone-regions, local-keys,
        ordered-completions, ordered-arrivals, send-after-send, send-after-write, read-after-write]

cases:
  - completion-routing/contexts
  - completion-routing/contexts-long-run
  - completion-routing/crossed-queues
  - completion-routing/error-queue
  - completion-routing/flush-scope
  - completion-routing/held-queue
  - completion-routing/one-queue-both-ways
  - completion-routing/outbound-order
  - completion-routing/outbound-own-queue
  - completion-routing/plain-read-silent
  - completion-routing/plain-write-silent
  - completion-routing/receive-error-queue
  - completion-routing/receive-length
  - completion-routing/receives-in-turn
  - completion-routing/selective-scope
  - completion-routing/send-addressed
  - completion-routing/shared-receive-queue
  - completion-routing/shared-transmit-queue
  - completion-routing/sibling-freed
  - completion-routing/suppressed-error
  - completion-routing/suppressed-long-run
  - completion-routing/suppressed-read
  - completion-routing/suppressed-send
  - completion-routing/transmit-and-receive
  - lmr-free/buffer-intact
  - lmr-free/buffer-keeps-transfers
  - lmr-free/bystander
  - lmr-free/connection-fate
  - lmr-free/connector-frees
  - lmr-free/every-endpoint
  - lmr-free/key-after-new-region
  - lmr-free/local-read-destination
  - lmr-free/local-receive
  - lmr-free/local-source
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

# These need exact-bounds, which the API leaves to the provider.
conditional:
  - lmr-free/length-not-inherited
  - page-alignment/local-out-of-bounds
  - page-alignment/read-out-of-bounds
  - page-alignment/write-into-neighbour
  - page-alignment/write-out-of-bounds
  - page-alignment/write-out-of-bounds-default
