# Alignment, and physical page lists. The PAGES rules are not DAT's. They are the contract of
# plugfest's own extension, and bind only a provider that advertises it.
format: 1
api: dat

rules:
  PMR-01:
    text: In the kernel's page lists, the first entry can start inside a page.
    strength: may
    source: Linux 6.1, drivers/infiniband/core/verbs.c
    heading: ib_map_mr_sg
    note: >-
      PMR-01 to PMR-07 describe the kernel's interface, on which the PAGES rules are modelled. They
      bind no provider.

  PMR-02:
    text: In the kernel's page lists, a later entry is mapped if it starts on a page boundary.
    strength: may
    source: Linux 6.1, drivers/infiniband/core/verbs.c
    heading: ib_map_mr_sg

  PMR-03:
    text: In the kernel's page lists, the last entry can end inside a page.
    strength: may
    source: Linux 6.1, drivers/infiniband/core/verbs.c
    heading: ib_map_mr_sg

  PMR-04:
    text: The kernel merges an unaligned entry that continues where the one before it ended.
    strength: may
    source: Linux 6.1, drivers/infiniband/core/verbs.c
    heading: ib_sg_to_pages

  PMR-05:
    text: At a gap, the kernel maps the entries before it and returns their number.
    strength: may
    source: Linux 6.1, drivers/infiniband/core/verbs.c
    heading: ib_sg_to_pages

  PMR-06:
    text: The kernel refuses an empty list, and an offset beyond the first entry.
    strength: may
    source: Linux 6.1, drivers/infiniband/core/verbs.c
    heading: ib_sg_to_pages

  PMR-07:
    text: The kernel's regions of type IB_MR_TYPE_SG_GAPS are free of these constraints.
    strength: may
    source: Linux 6.1, drivers/infiniband/core/verbs.c
    heading: ib_map_mr_sg

  PMR-08:
    text: >-
      In an RNIC's page list, all pages have one size, a power of two, and every address is aligned
      to it. A first-byte offset and a length give the region's ends.
    strength: may
    source: draft-hilland-rddp-verbs-00
    heading: 7.6.2.1
    note: >-
      PMR-08 to PMR-11 come from an expired draft, in which only a privileged consumer registers
      pages. They bind no provider, and no standard API reaches them from user space. The extension
      adopts this one as PAGES-08, PAGES-09 and PAGES-19, which cases judge.

  PMR-09:
    text: >-
      An RNIC checks that a region's virtual address, modulo the page size, is its first-byte
      offset.
    strength: may
    source: draft-hilland-rddp-verbs-00
    heading: 7.6.1.1 and 7.6.2.1
    note: The extension adopts it as PAGES-20.

  PMR-10:
    text: An RNIC enforces the base and the bounds of a registered page list to the byte.
    strength: may
    source: draft-hilland-rddp-verbs-00
    heading: 7.6.3
    note: The extension adopts it as PAGES-07, and has the length fit in the pages by PAGES-10.

  PMR-11:
    text: >-
      An RNIC refuses a fast registration unless the STag is invalid and in the QP's domain, the
      list is no longer than was allocated, and the QP is enabled for it.
    strength: may
    source: draft-hilland-rddp-verbs-00
    heading: 7.3.2.5
    note: The extension adopts it as PAGES-13 to PAGES-15, and enables every EP.

  PMR-12:
    text: Physical memory types exist only in kDAPL. In user space they are unknown types (LMR-09).
    strength: may
    source: kdat.h
    heading: dat_mem_type

  PMR-13:
    text: >-
      An LMR that starts and ends inside a page carries data exactly, across all its page
      boundaries.
    strength: must
    basis: inferred
    at-stake: data
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [transfer-exact]
    note: Follows from LMR-01. Alignment appears in the pages only as advice on speed.

  PAGES-01:
    text: In plugfest's page-list extension, the first entry may start inside a page.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: First entry
    when: [page-lists]

  PAGES-02:
    text: >-
      In plugfest's page-list extension, a list is refused if an entry but the first starts inside a
      page.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Later entries
    when: [page-lists]

  PAGES-03:
    text: >-
      In plugfest's page-list extension, a list is refused if an entry but the last ends inside a
      page.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Entry ends
    when: [page-lists]

  PAGES-04:
    text: >-
      In plugfest's page-list extension, the last entry may end inside a page, even if it is also
      the first.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Last entry
    when: [page-lists]

  PAGES-05:
    text: In plugfest's page-list extension, a list with an entry of no bytes is refused.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Empty entry
    when: [page-lists]

  PAGES-06:
    text: >-
      In plugfest's page-list extension, the region is the listed bytes in list order, wherever the
      pages lie.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Scattered pages
    when: [page-lists]

  PAGES-07:
    text: >-
      In plugfest's page-list extension, an access before the first byte or past the last fails, and
      unlisted memory is neither read nor changed.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Bounds
    when: [page-lists]

  PAGES-08:
    text: >-
      In plugfest's page-list extension, a list of page addresses is refused if any of them is not
      aligned.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Aligned pages
    when: [page-lists]

  PAGES-09:
    text: >-
      In plugfest's page-list extension, a region of page addresses starts at its first-byte offset.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: First-byte offset
    when: [page-lists]

  PAGES-10:
    text: >-
      In plugfest's page-list extension, a region of page addresses ends after its length, which
      must fit in the pages.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Length
    when: [page-lists]

  PAGES-11:
    text: In plugfest's page-list extension, the result serves DTOs and is freed like any other LMR.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: An ordinary LMR
    when: [page-lists]

  PAGES-12:
    text: >-
      In plugfest's page-list extension, a fast registration gives an allocated LMR its list and
      privileges, under new contexts.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Fast register
    when: [fast-registration]

  PAGES-13:
    text: >-
      In plugfest's page-list extension, a fast registration of more pages than were allocated is
      refused.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Capacity
    when: [fast-registration]

  PAGES-14:
    text: >-
      In plugfest's page-list extension, only an invalid LMR can be fast-registered and only a valid
      one invalidated, and both must have been allocated.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: State
    when: [fast-registration]

  PAGES-15:
    text: >-
      In plugfest's page-list extension, a request for an LMR of another PZ than the EP's is
      refused.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Protection zone
    when: [fast-registration]

  PAGES-16:
    text: >-
      In plugfest's page-list extension, an invalidated LMR's contexts are dead, and stay so when it
      is registered again.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Invalidate
    when: [fast-registration]

  PAGES-17:
    text: >-
      In plugfest's page-list extension, a DTO that is posted straight after a fast registration can
      use it.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Order
    when: [fast-registration]

  PAGES-18:
    text: >-
      In plugfest's page-list extension, both requests need a connected or disconnected EP, and
      complete on its request EVD.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Completion
    when: [fast-registration]

  PAGES-19:
    text: >-
      In plugfest's page-list extension, a page size that is no power of two, or is below the
      system's, is refused.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Page size
    when: [page-lists]

  PAGES-20:
    text: >-
      In plugfest's page-list extension, a list whose iova lies elsewhere in its page than the first
      byte is refused.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Offset of the iova
    when: [page-lists]

  PAGES-21:
    text: In plugfest's page-list extension, a list with a count below 1 is refused.
    strength: must
    source: plugfest, docs/page-lists.md
    heading: Empty list
    when: [page-lists]
