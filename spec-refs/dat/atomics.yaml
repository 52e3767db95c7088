# Atomic operations, an extension of uDAPL 2.0 whose only text is its header.
format: 1
api: dat

rules:
  ATOMIC-01:
    text: An atomic operation updates the 64-bit remote value and stores its old value locally.
    strength: must
    source: dat_ib_extensions.h
    heading: dat_ib_post_fetch_and_add, dat_ib_post_cmp_and_swap
    claims: [atomic-works]
