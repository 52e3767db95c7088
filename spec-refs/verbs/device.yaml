# What a device says of itself, and how much it can make.
format: 1
api: verbs

rules:
  VERBS-DEV-01:
    text: >-
      A queue of the largest size that the device advertises can be made, if there is the memory for
      it.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: CqTest.MaxCqe, QpTest.MaxQpWr, QpTest.MaxSge, SrqTest.DeviceCap
    second-source: >-
      Linux 6.1, the rdmavt driver, rvt_create_cq(), rvt_create_qp() and rvt_create_srq()
    note: >-
      ibv_query_device(3) allows for the machine's own limits. A send queue is not judged, since the
      mlx5 provider counts it in blocks of which a request can take several.

  VERBS-DEV-02:
    text: A completion queue or a shared receive queue beyond what the device advertises is refused.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: CqTest.MaxCqe, AboveMaxCompVector, SrqTest.ExceedDeviceMaxWr
    second-source: >-
      rdma-core's tests, test_create_cq_bad_flow; and Linux 6.1, the rdmavt driver, rvt_create_srq()
    any-error: yes
    note: The first lists irdma as departing from it for max_srq_wr, and mlx5 for queue pairs.

  VERBS-DEV-03:
    text: >-
      ibv_query_device_ex() gives in orig_attr what ibv_query_device() does, and counts the ports.
    strength: should
    basis: inferred
    source: ibv_query_device_ex(3)
    heading: DESCRIPTION
    note: Both calls return the device's attributes, in the same structure.

  VERBS-DEV-04:
    text: A device advertises room for the objects that it has made, and a port a valid MTU.
    strength: should
    basis: practice
    source: rdma-core's tests
    heading: test_query_device, test_query_port
    second-source: >-
      ibv_query_device(3), NOTES, where the values are upper limits; and ibv_query_port(3)

  VERBS-DEV-05:
    text: A query of a port that the device lacks fails.
    strength: should
    basis: practice
    source: rdma-core's tests
    heading: test_query_port_bad_flow
    second-source: Linux 6.1, ib_query_port()
    any-error: yes

  VERBS-DEV-06:
    text: >-
      The table of GIDs has the valid entries, each as a query of its index gives it. Another index
      gives ENODATA.
    strength: must
    source: ibv_query_gid_table(3)
    heading: DESCRIPTION
    note: ibv_query_gid_ex(3) has the errno.

  VERBS-DEV-07:
    text: A query of the table of GIDs fails if the entries do not fit.
    strength: must
    source: ibv_query_gid_table(3)
    heading: DESCRIPTION
    any-error: yes

  VERBS-DEV-08:
    text: ibv_get_pkey_index() gives the index at which the table has that P_Key.
    strength: must
    source: ibv_get_pkey_index(3)
    heading: DESCRIPTION

  VERBS-DEV-09:
    text: After ibv_fork_init() has succeeded, support for fork() is enabled or not needed.
    strength: must
    source: ibv_is_fork_initialized(3)
    heading: RETURN VALUE

  VERBS-DEV-10:
    text: >-
      Several threads can make and free objects at once, and those that exist together have
      different numbers and keys.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: ThreadedTest, DeviceTest.OpenInManyThreads, MwType2Test.DistinctRKeys
    second-source: Linux 6.1, core_locking.rst, which wants each of a driver's methods reentrant

  VERBS-DEV-11:
    text: >-
      A call on an object whose handle the kernel does not know fails, and leaves the object whole.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: CqTest.DestroyInvalidCq, PdTest.AllocQpWithInvalidPd, and their like
    second-source: Linux 6.1, lookup_get_idr_uobject(), for any device
    any-error: yes
    note: >-
      No correct program does this. It shows what a provider does when the kernel refuses a call.
