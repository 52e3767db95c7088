# In which order operations take effect, where the order is declared or a fence asks for it.
format: 1

claims:
  sends-in-order: Sends take their receives in the order of posting, whatever their sizes.
  writes-in-order: Of two writes to the same bytes, the later one stays.
  read-sees-write: A read returns what an earlier write put there.
  send-follows-write: When a message is seen, the bytes of the writes before it are in place.
  read-misses-later-write: A read returns nothing of a write that was posted after it.
  fence-waits-for-read: A fenced operation starts only when earlier reads have completed.
  fenced-read-works: A read can be fenced.
  fence-delivers-earlier: Once a fenced operation was delivered, so were all before it.
