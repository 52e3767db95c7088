# Completion queues, queue pairs and shared receive queues.
format: 1
api: verbs

rules:
  VERBS-CQ-01:
    text: A completion queue has at least the entries that were asked for, and cqe says how many.
    strength: must
    source: ibv_create_cq(3)
    heading: NOTES

  VERBS-CQ-02:
    text: A completion queue cannot be destroyed while a queue pair uses it, and works on.
    strength: must
    basis: inferred
    at-stake: process
    source: ibv_create_cq(3)
    heading: NOTES
    note: >-
      The page says that the call fails. The queue is then not destroyed, so its caller will go on
      polling it.

  VERBS-CQ-03:
    text: A resize that leaves room for the unpolled entries gives at least the size asked for.
    strength: must
    source: ibv_resize_cq(3)
    heading: DESCRIPTION

  VERBS-CQ-04:
    text: An overrun of a completion queue raises IBV_EVENT_CQ_ERR.
    strength: must
    source: ibv_poll_cq(3)
    heading: NOTES

  VERBS-CQ-05:
    text: >-
      After ibv_req_notify_cq(), the next completion raises one event on the channel, and later ones
      none.
    strength: must
    source: ibv_req_notify_cq(3)
    heading: NOTES

  VERBS-CQ-06:
    text: >-
      With solicited_only, a successful receive raises an event only if its message was solicited.
    strength: must
    source: ibv_req_notify_cq(3)
    heading: DESCRIPTION

  VERBS-CQ-07:
    text: A completion channel cannot be destroyed while a completion queue uses it.
    strength: must
    source: ibv_create_comp_channel(3)
    heading: NOTES

  VERBS-QP-01:
    text: A new queue pair reports capacities no smaller than those asked for.
    strength: must
    source: ibv_create_qp(3)
    heading: DESCRIPTION

  VERBS-QP-02:
    text: ibv_query_qp() returns the queue pair's state, and what it was created with.
    strength: should
    basis: inferred
    source: ibv_query_qp(3)
    heading: DESCRIPTION
    note: >-
      The page has the call return the attributes that are asked for, but vouches only for values
      that ibv_modify_qp() has set.

  VERBS-SRQ-01:
    text: A shared receive queue holds at least the requests asked for.
    strength: must
    source: ibv_create_srq(3)
    heading: DESCRIPTION
    claims: [pool-holds-depth, pool-receive-works, pool-serves-all]

  VERBS-SRQ-02:
    text: A shared receive queue cannot be destroyed while a queue pair uses it.
    strength: must
    source: ibv_create_srq(3)
    heading: NOTES
    any-error: yes
    claims: [busy-pool-refused]

  VERBS-SRQ-03:
    text: >-
      Once armed with a limit, a shared receive queue raises IBV_EVENT_SRQ_LIMIT_REACHED when it
      holds fewer requests than that.
    strength: must
    source: ibv_modify_srq(3)
    heading: NOTES

  VERBS-SRQ-04:
    text: >-
      A query that succeeds gives the queue's size, its limit while that is armed, and 0 once the
      event was raised.
    strength: must
    source: ibv_query_srq(3)
    heading: DESCRIPTION, NOTES
    note: The page lets the query fail with an errno.

  VERBS-CQ-08:
    text: With solicited_only, a completion that is no success raises an event.
    strength: must
    source: ibv_req_notify_cq(3)
    heading: DESCRIPTION

  VERBS-CQ-09:
    text: Of two requests for notification that are pending, the wider one counts.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: CompChannelTest.UpgradeRequest, DowngradeRequest
    second-source: Linux 6.1, the rdmavt driver, rvt_req_notify_cq()

  VERBS-SRQ-05:
    text: A device with IBV_DEVICE_SRQ_RESIZE resizes a shared receive queue.
    strength: must
    source: ibv_modify_srq(3)
    heading: NOTES

  VERBS-SRQ-06:
    text: A shared receive queue that is resized keeps its receives.
    strength: must
    basis: inferred
    at-stake: data
    source: ibv_modify_srq(3)
    heading: DESCRIPTION
    note: >-
      The page has the call change the size alone. A receive that it dropped would never complete.

  VERBS-QP-17:
    text: A queue pair can be made with no room for requests of its own.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: QpTest.ZeroSendWr
    second-source: Linux 6.1, the rdmavt driver, rvt_create_qp()

  VERBS-CQ-10:
    text: A completion queue of less than one entry, or on a negative vector, is refused.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: CqTest.ZeroCqe, NegativeCqe, NegativeCompVector
    second-source: >-
      Linux 6.1, the rdmavt driver, rvt_create_cq(); and ibv_create_cq(3), for the vector
    any-error: yes
