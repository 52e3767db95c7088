# Atomic operations.
format: 1
api: ofi

rules:
  OFI-ATOMIC-01:
    text: An atomic operation reads and updates the remote data, and completes.
    strength: must
    source: fi_atomic(3)
    heading: DESCRIPTION
    claims: [atomic-works]
