# What holds when the pages behind an address change, or are shared.
format: 1

claims:
  new-pages-registered: A registration is of the pages that are mapped now, not of earlier ones.
  region-follows-mapping: Where it is declared to, a live region reaches the pages mapped now.
  shared-memory-registers: Memory that is shared between processes works as any other does.
  region-survives-fork: A region still reaches its owner's memory after the owner has forked.
