# Work requests and their completions.
format: 1
api: verbs

rules:
  VERBS-WR-01:
    text: On a reliable connection, a send moves the bytes of its list into a posted receive.
    strength: must
    source: ibv_wr_post(3)
    heading: Message Send
    claims: [send-works, receive-works, message-in-place, message-whole, message-boundaries,
             empty-message, backlog-loses-nothing]

  VERBS-WR-02:
    text: >-
      An RDMA write or read moves the bytes of its list, to or from the remote address, and no
      others.
    strength: must
    source: ibv_wr_post(3)
    heading: RDMA
    claims: [write-works, read-works, transfer-exact, delivered-in-place, source-untouched]

  VERBS-WR-03:
    text: The buffers of a scatter/gather list count as one, joined in the order of the list.
    strength: must
    source: ibv_wr_post(3)
    heading: DATA transfer setters
    claims: [gather-in-order, scatter-in-order, empty-segment-skipped]

  VERBS-WR-04:
    text: >-
      Fetch-and-add adds to a remote 64-bit word; compare-and-swap replaces it only if it equals the
      operand.
    strength: must
    source: ibv_wr_post(3)
    heading: Atomic operations
    claims: [atomic-works, fetch-add-adds, compare-swap-swaps, atomic-returns-old,
             atomic-indivisible]

  VERBS-WR-05:
    text: >-
      A buffer is free again once its request has completed. Inline data is copied during the post,
      so its buffer is free at once, and its local key is not checked.
    strength: must
    source: ibv_post_send(3)
    heading: NOTES
    claims: [inject-copies, source-reusable]

  VERBS-WR-06:
    text: A fenced work request does not start before earlier work has completed.
    strength: must
    source: ibv_wr_post(3)
    heading: Flags
    claims: [fence-waits-for-read]
    note: Judged only after a read, which is the use that RFC 5040 5.5, rule 12, has for a fence.

  VERBS-WR-80:
    text: An RDMA read can be fenced.
    strength: should
    basis: inferred
    source: ibv_wr_post(3)
    heading: Flags
    claims: [fenced-read-works]
    note: >-
      The page limits the flag to no operation. But it forbids only an early start, and a read that
      is refused never starts.

  VERBS-WR-08:
    text: >-
      A send that finds no receive is tried again as often as the connection's rnr_retry_count says.
    strength: must
    source: rdma_connect(3)
    heading: CONNECTION PROPERTIES
    when: [retries-sends]
    claims: [message-waits-for-receive, data-waits-for-receive]

  VERBS-WR-07:
    text: >-
      Without sq_sig_all, IBV_SEND_SIGNALED decides whether a successful request has a completion.
    strength: must
    source: ibv_post_send(3)
    heading: DESCRIPTION
    claims: [suppressed-silent, signalled-completes]

  VERBS-IMM-01:
    text: >-
      A write with immediate data gives its target a completion with the 32 bits, in network order.
    strength: must
    source: ibv_wr_post(3)
    heading: RDMA
    claims: [write-data-delivered, write-data-queue, write-data-in-place, empty-write-data]

  VERBS-IMM-02:
    text: >-
      A send with immediate data gives its target a completion with the 32 bits, in network order.
    strength: must
    source: ibv_wr_post(3)
    heading: Message Send
    claims: [send-data-delivered, empty-send-data]
    note: The page names IBV_WC_RECV_RDMA_WITH_IMM here too, where devices report IBV_WC_RECV.

  VERBS-IMM-03:
    text: >-
      The target's completion for a write with immediate data is a receive's, with the opcode
      IBV_WC_RECV_RDMA_WITH_IMM. The bytes go to the remote address.
    strength: must
    source: ibv_wr_post(3)
    heading: RDMA
    claims: [write-data-kind, write-data-takes-receive, write-data-spares-buffer,
             refused-write-data-silent]

  IMM-13:
    text: >-
      IBV_WC_WITH_IMM is set only where the completion holds immediate data, which is 32 bits in
      network order.
    strength: must
    source: ibv_poll_cq(3)
    heading: DESCRIPTION
    claims: [data-only-when-sent]
    note: The value itself is judged under VERBS-IMM-01 and VERBS-IMM-02.

  VERBS-WC-01:
    text: A completion has its request's wr_id and its queue pair's number, also after an error.
    strength: must
    source: ibv_poll_cq(3)
    heading: DESCRIPTION
    claims: [context-returned, endpoint-named]

  VERBS-WC-02:
    text: A successful completion has the opcode of its request.
    strength: must
    source: ibv_poll_cq(3)
    heading: DESCRIPTION
    claims: [completion-kind]

  VERBS-WC-03:
    text: byte_len is the number of bytes transferred.
    strength: must
    source: ibv_poll_cq(3)
    heading: DESCRIPTION
    claims: [receive-length, write-data-length]
    note: >-
      Judged only for what arrives: cards leave it unset for sends and writes.

  VERBS-WC-04:
    text: A completion stays in its queue until it is polled, and is then gone.
    strength: must
    source: ibv_poll_cq(3)
    heading: NOTES
    claims: [queue-keeps-completions, completions-survive-disconnect]

  VERBS-WC-05:
    text: A queue pair's send queue completes on its send_cq, and its receives on its recv_cq.
    strength: must
    source: ibv_create_qp(3)
    heading: DESCRIPTION
    claims: [outbound-queue, receive-queue, pool-completion-queue, error-queue]

  VERBS-WC-06:
    text: Of the RDMA operations, only a write with immediate data completes at its target.
    strength: must
    basis: inferred
    at-stake: data
    source: ibv_wr_post(3)
    heading: RDMA
    when: [not iwarp]
    claims: [plain-rdma-silent]
    note: >-
      The page names a completion at the target for that operation alone. Any other would use up a
      receive.

  VERBS-WC-07:
    text: A receive takes no more bytes than its list holds; a longer message cannot succeed in it.
    strength: must
    basis: inferred
    at-stake: memory
    source: ibv_post_recv(3)
    heading: DESCRIPTION
    any-error: yes
    when: [not iwarp]
    claims: [oversize-fails-receive, oversize-stays-inside]
    note: The page has the list say where a message may be placed.

  VERBS-WC-08:
    text: A receive that has invalidated a key completes with IBV_WC_WITH_INV among its flags.
    strength: should
    basis: inferred
    source: ibv_poll_cq(3)
    heading: DESCRIPTION
    note: >-
      The page has the flag say that invalidated_rkey is valid, and gives no other way to learn of
      the invalidation. It does not say that the flag must be set.

  VERBS-WR-09:
    text: A write or a read may have no bytes.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: BufferMrTest.WriteZeroByte, ReadZeroByte
    second-source: >-
      rdma-core's tests, test_qp_ex_rc_rdma_write_zero_size and test_qp_ex_rc_rdma_read_zero_size
    when: [not iwarp]
    claims: [empty-rdma]
    note: The first lists mlx4 as failing such a read.

  VERBS-WR-10:
    text: A write or a read of no bytes succeeds with any remote key and address.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: BufferMrTest.WriteZeroByteInvalidRKey, ReadZeroByteOutsideMr
    second-source: Linux 6.1, the hfi1 driver, rc.c
    when: [not iwarp]

  VERBS-WR-11:
    text: A local segment of no bytes may have any key and address.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: BufferMrTest.SendZeroByteOutsideMr, WriteZeroByteOutsideMr
    second-source: Linux 6.1, the rdmavt driver, init_sge(), for receives
    when: [not iwarp]
