# The states and attributes of a queue pair.
format: 1
api: verbs

rules:
  VERBS-QP-03:
    text: >-
      With the attributes that its type requires, a queue pair goes from RESET to INIT, RTR and RTS.
    strength: must
    source: ibv_modify_qp(3)
    heading: NOTES

  VERBS-QP-04:
    text: A transition that lacks a required attribute, or has one of another type, is refused.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: QpTest.ModifyBadResetToInitStateTransition, and the two after it
    second-source: Linux 6.1, ib_modify_qp_is_ok()
    any-error: yes
    when: [not iwarp]

  VERBS-QP-05:
    text: >-
      A transition that leaves a state out, goes back, or leaves the error state for another than
      RESET, is refused.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: QpTest.ModifyInvalidResetToRtrTransition, and the two after it
    second-source: Linux 6.1, qp_state_table
    any-error: yes
    when: [not iwarp]

  VERBS-QP-06:
    text: A call that is invalid modifies no attribute, nor the state.
    strength: must
    source: ibv_modify_qp(3)
    heading: NOTES

  VERBS-QP-07:
    text: A query returns the attributes that ibv_modify_qp() has set.
    strength: must
    source: ibv_query_qp(3)
    heading: NOTES

  VERBS-QP-08:
    text: A queue pair can be reset in any state, and then connects and works like a new one.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: QpStateTest.ReuseQp
    second-source: Linux 6.1, qp_state_table
    when: [not iwarp]
    note: The suite lists irdma as departing from it.

  VERBS-QP-09:
    text: A queue pair takes receives from INIT on, and serves its peer from RTR on.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: QpStateTest.PostRecvInit, RtsSendToRtr, RemoteRcQpStateTest
    second-source: Linux 6.1, the rdmavt driver, ib_rvt_state_ops
    when: [not iwarp]

  VERBS-QP-10:
    text: A queue pair carries out no request of its own before it is in RTS.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: QpStateTest.PostSendInit, PostSendRtr
    second-source: Linux 6.1, the rdmavt driver, rvt_post_send()
    when: [not iwarp]
    note: >-
      Devices differ on the rest: they refuse such a request, drop it, or keep it for later.

  VERBS-QP-11:
    text: A queue pair serves only the remote operations that its qp_access_flags enable.
    strength: must
    basis: inferred
    at-stake: memory
    source: ibv_modify_qp(3)
    heading: DESCRIPTION
    any-error: yes
    when: [not iwarp]
    note: The page has the flags enable remote operations, which are thus not enabled without them.

  VERBS-QP-12:
    text: >-
      A queue pair that has gone to SQD with en_sqd_async_notify raises IBV_EVENT_SQ_DRAINED, and
      works on once it is back in RTS.
    strength: should
    basis: inferred
    source: ibv_modify_qp(3)
    heading: DESCRIPTION
    note: >-
      The page has the attribute enable that event, and Linux's qp_state_table has the way back. A
      device may refuse the state.

  VERBS-QP-13:
    text: A request that gets no answer is sent again, up to retry_cnt times.
    strength: should
    source: rdma_connect(3)
    heading: CONNECTION PROPERTIES
    when: [not iwarp]

  VERBS-QP-14:
    text: A queue pair that is connected can be destroyed.
    strength: should
    basis: inferred
    source: ibv_create_qp(3)
    heading: NOTES
    claims: [connected-endpoint-frees]
    note: The only refusal that the page names is for a member of a multicast group.

  VERBS-QP-15:
    text: >-
      A reset empties both queues, so that nothing from before it is carried out or filled later.
    strength: should
    basis: practice
    source: rdma-core 44
    heading: the mlx5 provider, mlx5_modify_qp()
    second-source: rdma-core 44, the hns provider, hns_roce_init_qp_indices()
    when: [not iwarp]

  VERBS-QP-16:
    text: ibv_query_qp_data_in_order() returns 0 or 1.
    strength: must
    source: ibv_query_qp_data_in_order(3)
    heading: RETURN VALUE
