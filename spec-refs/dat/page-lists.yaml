# Alignment, and physical page lists. The PAGES rules are not DAT's. They are the contract of
# plugfest's own extension, and bind only a provider that advertises it.
format: 1
api: dat

rules:
  PMR-13:
    text: >-
      An LMR that starts and ends inside a page carries data exactly, across all its page
      boundaries.
    strength: must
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
