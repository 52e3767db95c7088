# Unreliable datagrams and connections. A case takes it that an idle network loses nothing.
format: 1
api: verbs

rules:
  VERBS-UD-01:
    text: A datagram's bytes start 40 bytes into its receive, behind the room for its header.
    strength: must
    source: ibv_post_recv(3)
    heading: NOTES

  VERBS-UD-02:
    text: A datagram's byte_len counts those 40 bytes.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: LoopbackUdQpTest.Send
    second-source: Linux 6.1, the hfi1 driver, ud.c

  VERBS-UD-03:
    text: A datagram's completion has the sender's queue pair in src_qp.
    strength: must
    source: ibv_poll_cq(3)
    heading: DESCRIPTION

  VERBS-UD-04:
    text: A datagram whose Q_Key is not that of its queue pair is dropped, and uses no receive.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: LoopbackUdQpTest.SendInvalidQKey
    second-source: Linux 6.1, the hfi1 driver, ud.c

  VERBS-UD-05:
    text: >-
      An address handle that is made from a datagram's completion and header leads to its sender.
    strength: should
    basis: inferred
    source: ibv_create_ah_from_wc(3)
    heading: DESCRIPTION
    note: The page has the handle made from these two, which tell of no other address.

  VERBS-UD-06:
    text: Only a datagram queue pair can be attached to a multicast group.
    strength: should
    source: ibv_attach_mcast(3)
    heading: NOTES
    any-error: yes
    note: This may bind only the caller. Hence a should.

  VERBS-UD-07:
    text: >-
      A queue pair cannot be destroyed while it is attached to a multicast group, and can be after
      it was detached.
    strength: must
    source: ibv_create_qp(3)
    heading: NOTES
    any-error: yes

  VERBS-UC-01:
    text: An unreliable connection carries sends and writes, with and without immediate data.
    strength: must
    source: ibv_post_send(3)
    heading: DESCRIPTION

  VERBS-UD-08:
    text: >-
      A datagram that finds no receive, or no datagram queue pair, is dropped. Its send succeeds,
      and both sides work on.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: LoopbackUdQpTest.SendRnr, SendInvalidQpn
    second-source: Linux 6.1, the hfi1 driver, ud_loopback()
    note: The first also allows IBV_WC_GENERAL_ERR where there is no receive.

  VERBS-UD-09:
    text: A datagram that is longer than the MTU is not delivered.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: LoopbackUdQpTest.SendLargerThanMtu
    second-source: Linux 6.1, the hfi1 driver, hfi1_setup_wqe()
    note: Devices differ on what its sender is told.

  VERBS-UD-10:
    text: An operation that the type of its queue pair lacks fails.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: LoopbackUdQpTest.Read, Write, FetchAdd, CompareSwap
    second-source: Linux 6.1, the rdmavt driver, rvt_qp_valid_operation()
    any-error: yes
    note: ibv_post_send(3) has the table of operations.

  VERBS-UD-11:
    text: A queue pair takes no message from one of another type.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: AdvancedLoopbackTest.RcSendToUd, UdSendToRc
    second-source: Linux 6.1, the rdmavt driver, rvt_ruc_loopback()
    note: The first lists irdma as departing from it.

  VERBS-UC-02:
    text: >-
      On an unreliable connection, a message that finds no receive is lost, and both sides work on.
    strength: should
    basis: inferred
    source: ibv_modify_qp(3)
    heading: DESCRIPTION
    note: >-
      The page has the retries for that on reliable connections alone. Linux's rdmavt completes such
      a message with success.
