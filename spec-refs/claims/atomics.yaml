# What holds for fetch-and-add and compare-and-swap on 64-bit words.
format: 1

claims:
  fetch-add-adds: A fetch-and-add leaves the sum, modulo 2 to the 64, in its word and no other.
  compare-swap-swaps: A compare-and-swap stores its value if, and only if, all 64 bits are equal.
  atomic-returns-old: An atomic operation has returned the word's old value when it completes.
  atomic-indivisible: Atomic operations on one word, through one device, lose no update.
  atomics-in-order: Where order is declared, an atomic operation sees the result of earlier ones.
  atomic-refused: An atomic operation that its region does not allow fails and changes nothing.
