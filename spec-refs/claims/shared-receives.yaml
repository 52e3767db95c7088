# Pools of receives on which several endpoints draw.
format: 1

claims:
  pool-receive-works: A receive in a pool takes a message, and completes with it.
  pool-serves-all: Each receive in a pool is used once, by whichever endpoint gets a message.
  pool-holds-depth: A pool takes as many receives as were asked for.
  pool-outlives-connection: A pool keeps its receives when one of its endpoints ends.
  busy-pool-refused: A pool that an endpoint uses cannot be freed.
  foreign-pool-buffer-refused: A pool's receive into a region of another zone fails, unwritten.
