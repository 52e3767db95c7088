# What an implementation can declare. Each text completes "it does not declare ...".
# The name of its API (dat, ofi, verbs) is a capability too.
format: 1

capabilities:
  connected: endpoints with one connection each
  connectionless: endpoints that reach many peers without a connection
  reliable: reliable delivery
  send: sends and receives
  rdma-write: RDMA writes
  rdma-read: RDMA reads
  scattered-reads: RDMA reads into several segments
  atomics: 64-bit fetch-and-add and compare-and-swap
  write-data: immediate data with a write
  send-data: immediate data with a send
  inject: operations that copy their source during the call
  fence: fenced operations
  call-forms: vector, message and inject forms of its calls
  private-data: private data in a connection's set-up
  crowds: that its adapter can run crowds of transfers
  threads: calls from several threads at once
  queue-threads: a thread for each endpoint with its queues
  control-threads: control calls beside the threads that serve other queues
  receive-before-accept: receives on an endpoint that has not accepted yet

  inject-complete: completion once the source may be reused
  transmit-complete: completion once the peer's provider has the data
  delivery-complete: completion once the target has processed the operation
  commit-complete: completion once the data is persistent
  selective-completion: operations that complete in silence
  shared-queues: one completion queue for several endpoints and both directions
  shared-receives: a pool of receives that several endpoints draw on

  virtual-addressing: regions that peers address by virtual address
  offset-addressing: regions that peers address by an offset from zero
  zones: more than one protection zone or domain
  zone-regions: regions that belong to the zone, not to one endpoint
  chosen-keys: keys that the caller chooses
  windows: memory windows
  vector-regions: regions made of several virtual ranges
  page-lists: physical page lists, which no standard API offers from user space
  fast-registration: page lists that are registered by a posted request

  # What only DAT has.
  dat-threads: that it is thread safe
  dat-unsignalled: completions that wake no waiter
  dat-solicited: receives that wake a waiter only if the sender asks
  dat-merged-events: one EVD for completions and connection events
  dat-consumer-iov: that a list of segments is free again when the post returns
  dat-provider-endpoints: service points that create endpoints
  dat-premium-qos: the premium quality of service
  dat-low-watermark: a low watermark on shared receive queues
  dat-high-watermarks: high watermarks on endpoints
  dat-receive-counts: counts of an endpoint's receives
  dat-layered-lmrs: LMRs that are made over another LMR
  dat-shared-lmrs: LMRs of shared memory

  # What only verbs has.
  verbs-type-1-windows: memory windows of type 1
  verbs-type-2-windows: memory windows of type 2
  verbs-own-queue-pairs: queue pairs whose transitions are the caller's to make
  verbs-uc: unreliable connections
  verbs-ud: unreliable datagrams
  verbs-multicast: multicast groups
  verbs-builders: posts by the calls of ibv_wr_post(3)
  verbs-extended-queues: the completion queues of ibv_create_cq_ex(3)
  verbs-resizable-pools: shared receive queues that can be resized

  # What only libfabric has.
  tagged: tagged messages
  typed-atomics: atomic reads and writes, and sums that fetch nothing
  directed-receives: receives that name their sender
  multi-receives: receives that take many messages
  buffered-receives: messages that it buffers and announces (FI_BUFFERED_RECV)
  default-inject: FI_INJECT as a default flag
  default-completion: FI_COMPLETION as a default flag
  default-delivery: FI_DELIVERY_COMPLETE as a default flag
  cancel: fi_cancel
  flag-control: FI_GETOPSFLAG
  remote-vectors: reads and writes with several remote ranges
  source-addresses: completions that name the sender
  source-errors: an error entry for a message from an unknown sender
  user-ids: completions that name the sender by a number of the caller's (FI_AV_USER_ID)
  guards-queues: that it keeps its contexts and queues from overflowing (FI_RM_ENABLED)
  completion-flags: that completions carry all their flags
  counters: completion counters
  counter-waits: counters that can be waited on
  remote-counters: counters of a peer's reads and writes
  region-counters: counters of the writes to one region
  queue-waits: completion queues that can be waited on
  queue-descriptors: completion queues with a file descriptor
  queue-descriptor-lists: completion queues with several file descriptors (FI_WAIT_POLLFD)
  queue-yields: completion queues whose waits spin and yield (FI_WAIT_YIELD)
  counter-descriptors: counters with a file descriptor
  event-descriptors: event queues with a file descriptor
  auto-progress: transfers that advance without a call (FI_PROGRESS_AUTO)
  auto-control: connections that advance without a call (FI_PROGRESS_AUTO)
  manual-progress: transfers that advance only in the caller's calls (FI_PROGRESS_MANUAL)
  manual-control: connections that advance only in the caller's calls (FI_PROGRESS_MANUAL)
  serial-zones: zones that take one call at a time, and need no locks (FI_THREAD_DOMAIN)
  older-version: that it serves a program written for version 1.9 of the API
  shared-transmits: a transmit context that all endpoints of a zone share
  triggers: transfers that wait for a counter (FI_TRIGGER)
  scalable-endpoints: endpoints with several contexts that peers can name (FI_NAMED_RX_CTX)
  named-vectors: address vectors that are shared by name (FI_SHARED_AV)
  collectives: operations of a whole group (FI_COLLECTIVE)
  device-memory: transfers of device memory, beside those of the host's (FI_HMEM)
  writable-events: event queues that the caller can write to
  address-tables: address vectors that are tables
  ip-addresses: endpoints with IP addresses
  ipv6: an endpoint on the IPv6 address of its loopback interface
  second-address: an endpoint on a second IPv4 address of its loopback interface
  outbound-only: endpoints that only send, write and read
  inbound-only: endpoints that only receive, and are written to and read from
  string-addresses: endpoints whose addresses are strings
  tagged-only: that it has only tagged messages, which then carry the untagged ones too

# Capabilities that are neither better nor worse. A case that needs another one does not apply.
traits:
  exact-bounds: that a region's extent is exactly what was asked for
  local-keys: that local buffers are named by key
  unregistered: that it does without the registration of memory, and lacks the call
  endpoint-keys: that the key of a local buffer serves only one endpoint
  endpoint-frees-first: that a region cannot be freed while its endpoint exists
  regions-free-first: that an endpoint cannot be freed while it has regions
  borrows-contexts: that it keeps its own state in the contexts of operations (FI_CONTEXT)
  remote-peers-only: that it cannot reach its own host (FI_REMOTE_COMM without FI_LOCAL_COMM)
  data-consumes-receive: that a write with immediate data uses up a receive
  retries-sends: that a message waits until a receive is posted
  ordered-completions: that outbound operations complete in the order of posting
  ordered-arrivals: that inbound operations complete in the order of processing
  send-after-send: that sends arrive in order
  send-after-write: that a send arrives after earlier writes
  write-after-send: that a write arrives after earlier sends
  write-after-write: that writes arrive in order
  read-after-write: that a read sees earlier writes
  read-after-send: that a read arrives after earlier sends
  write-after-read: that a write waits for earlier reads
  ordered-atomics: that atomic operations take effect in order
  regions-follow-mappings: that a live region follows a change of its pages
  iwarp: iWARP as its transport
  connector-sends-first: that the accepting side must wait for the first message
  kernel-driver: that an RDMA driver in the kernel does part of the work
  # The agent declares this one, for all that have no kernel driver or have the option.
  expendable: that its kernel may crash, which takes the option expendable=yes

# Numbers that a case can use. Each value stands in for the real one when a case is only checked.
limits:
  page: 4096                # the agent's; in a pair, the larger
  max_message: 1GiB         # the others: the smaller
  max_segments: 4           # in one operation
  max_region_segments: 4    # in a vector region
  max_inject: 64
  max_private_data: 64
  max_ordered: 1GiB         # the largest write whose data keeps the declared order
  max_list_pages: 256       # in a page list
  max_receives: 64          # posted on one endpoint, with room in a queue for their completions
  data_bits: 32             # the width of immediate data
  max_remote_segments: 4    # in one read or write
  tag_bits: 64
  key_bits: 64
  max_counter: 0xFFFFFFFFFFFF # the largest value of a counter

# Choices that the specs leave to each side. Sides that differ can `mismatch`.
conventions:
  data-byte-order: how the caller's immediate value is laid out on the wire (big, little)
  private-data-framing: what the library puts before the caller's private data
