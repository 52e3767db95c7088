# Atomic operations, an extension of uDAPL 2.0 whose only text is its header.
format: 1
api: dat

rules:
  ATOMIC-01:
    text: An atomic operation updates the 64-bit remote value and stores its old value locally.
    strength: must
    source: dat_ib_extensions.h
    heading: dat_ib_post_fetch_and_add, dat_ib_post_cmp_and_swap
    claims: [atomic-works, fetch-add-adds, compare-swap-swaps, atomic-returns-old,
             atomic-indivisible]

  ATOMIC-02:
    text: >-
      An atomic operation outside its LMR, or on one without DAT_IB_MEM_PRIV_REMOTE_ATOMIC, fails
      and changes nothing.
    strength: should
    basis: inferred
    source: dat_ib_extensions.h
    heading: dat_ib_mem_priv_flags
    claims: [atomic-refused]
    note: Read from the flag's name. Hence only a should.
