# OFA's dapl, in the calls that only DAT has. docs/findings-lab.md names the cause of each.
format: 1
waivers:
  - impl: &cma [dat:cma-rxe, dat:cma-siw]
    cases: [dat-adapter/attributes]
    rules: [IA-11]
    reason: The limit on private data is 56 bytes, not 64 or more (dat_ia_query(3DAT)).

  - impl: &every [dat:cma-rxe, dat:scm-rxe, dat:cma-siw]
    cases: [dat-adapter/name]
    rules: [IA-14]
    reason: The adapter name is the device's, not the one that was opened (dat_ia_query(3DAT)).

  - impl: *every
    cases: [dat-adapter/graceful-close]
    variants: ["create=cno_create"]
    rules: [PF-CRASH]
    reason: A graceful close overlooks a CNO, and then aborts the process (dat_ia_close(3DAT)).

  - impl: *every
    cases: [dat-adapter/shared-async-evd]
    rules: [PF-CRASH]
    reason: A graceful close aborts the process if the async EVD was passed in (dat_ia_close(3DAT)).

  - impl: *every
    cases: [dat-handles/queries]
    variants: ["*object=ia"]
    rules: [GEN-06]
    reason: >-
      A query leaves srq_supported, lmr_sync_req and the other attributes of 2.0 unfilled
      (dat_ia_query(3DAT)).

  - impl: *every
    cases: [dat-handles/consumer-context]
    variants: ["object=cno"]
    rules: [GEN-08]
    reason: A CNO takes no consumer context (dat_set_consumer_context(3DAT)).

  - impl: *every
    cases: [dat-events/merging]
    rules: [EVD-05, EVD-04]
    reason: The async stream does not merge with itself (udat.h).

  - impl: *every
    cases: [dat-events/resize]
    rules: [PF-CRASH]
    intermittent: yes # it depends on where the heap puts the larger array
    reason: &misplaced >-
      A resize moves the events and misplaces the pointers to them, so later use crashes
      (dat_evd_resize(3DAT)).

  - impl: *every
    cases: [dat-events/wrap]
    variants: [resize=yes]
    rules: [PF-CRASH]
    intermittent: yes
    reason: *misplaced

  - impl: *every
    cases: [dat-endpoints/idle, dat-endpoints/new]
    rules: [EP-09]
    reason: >-
      The idle flags are the numbers of pending DTOs, so they mean the opposite
      (dat_ep_get_status(3DAT)).

  - impl: *cma
    cases: [dat-endpoints/modify]
    rules: [PF-CRASH]
    reason: Changing an EVD or a depth crashes (dat_ep_modify(3DAT)).

  - impl: dat:scm-rxe
    cases: [dat-endpoints/modify]
    rules: [EP-05, PF-CRASH]
    reason: >-
      Changing an EVD or a depth leaves the EP with a freed queue pair, so that its next use fails
      or crashes (dat_ep_modify(3DAT)).

  - impl: dat:scm-rxe
    cases: [dat-endpoints/modify-moves-use, dat-endpoints/modify-zone]
    rules: [FREE-01, EP-05, PZ-05]
    reason: >-
      A modify never replaces the EP's first queue pair, which goes on using the old PZ and EVDs
      (dat_ep_modify(3DAT)).

  - impl: *cma
    cases: [dat-endpoints/modify-moves-use]
    rules: [PF-CRASH, PF-HANG]
    reason: &wrong-queue-pair >-
      Any modify destroys the EP's own queue pair in place of its spare one, so that the EP can be
      neither connected nor freed (dat_ep_modify(3DAT)).

  - impl: *cma
    cases: [dat-endpoints/modify-zone]
    rules: [EP-05, CONN-09, PF-CRASH, PF-HANG]
    intermittent: yes # a read of the old zone fails as it should, if the accept gets that far
    reason: *wrong-queue-pair

  - impl: *every
    cases: [dat-endpoints/post-disconnected]
    rules: [DTO-02]
    reason: &left-to-device >-
      A DTO on a disconnected EP is left to the device, which refuses it or never flushes it
      (dat_ep_post_recv(3DAT)).

  - impl: dat:cma-siw
    cases: [completion-routing/suppressed-flush]
    rules: [DTO-02]
    reason: *left-to-device

  - impl: dat:cma-rxe
    cases: [dat-connection/abandoned]
    rules: [CONN-21]
    reason: An accept that comes to nothing does not flush the receives (dat_cr_accept(3DAT)).

  - impl: dat:cma-siw
    cases: [dat-connection/abandoned]
    rules: [CONN-21, PF-CRASH]
    reason: >-
      An accept that comes too late fails at once and leaks its queue pair, so that closing the IA
      crashes (dat_cr_accept(3DAT)).

  - impl: dat:scm-rxe
    cases: [dat-connection/abandoned]
    rules: [DISC-08, CONN-21]
    reason: A disconnect does not stop a connection's set-up (dat_ep_disconnect(3DAT)).

  - impl: *every
    cases: [dat-connection/graceful]
    rules: [DISC-04]
    intermittent: yes # it shows if a request is still outstanding
    reason: A graceful disconnect does not wait for requests (dat_ep_disconnect(3DAT)).

  - impl: *every
    cases: [dat-connection/disconnect-flags]
    rules: [DISC-11]
    reason: A disconnect takes any flags (dat_ep_disconnect(3DAT)).

  - impl: *every
    cases: [dat-connection/handoff]
    rules: [CONN-27]
    reason: A handoff is not implemented (dat_cr_handoff(3DAT)).

  - impl: dat:cma-rxe
    cases: [dat-connection/no-listener]
    rules: [CONN-11]
    reason: >-
      While a freed PSP has connections, new requests get a consumer's reject (dat_psp_free(3DAT)).

  - impl: *every
    cases: [dat-connection/reserved]
    variants: ["answer=reject"]
    rules: [PF-CRASH]
    reason: Freeing an RSP's endpoint after a reject crashes (dat_rsp_create(3DAT)).

  - &unchecked-size
    impl: *cma
    cases: [dat-connection/too-much-data]
    rules: [CONN-17, PF-CRASH]
    reason: The size of private data is not checked (dat_evd_wait(3DAT)).

  - <<: *unchecked-size
    impl: dat:scm-rxe
    variants: [mistake=long-connect, mistake=negative-accept]

  - impl: *every
    cases: [dat-transfers/short-destination, dat-transfers/long-destination]
    rules: [DTO-14, DTO-05]
    reason: >-
      The remote triplet's length is ignored, so a read fetches more than it names
      (dat_ep_post_rdma_read(3DAT)).

  - impl: [dat:cma-rxe, dat:scm-rxe]
    cases: [dat-transfers/immediate-short-destination]
    rules: [IMM-80]
    reason: >-
      The remote triplet's length is ignored, so a write with immediate data runs past it
      (dat_ep_post_rdma_write(3DAT)).

  - impl: *every
    cases: [dat-transfers/unsignalled-refused]
    rules: [DTO-17]
    reason: The unsignalled flag is never refused (dat_ep_post_send(3DAT)).

  - impl: dat:cma-siw
    cases: [dat-transfers/empty-message]
    rules: [DTO-06]
    reason: >-
      siw refuses a receive without segments, and dapl reports success (dat_ep_post_recv(3DAT)).

  - impl: dat:cma-siw
    cases: [dat-endpoints/null-parts]
    variants: [without=recv-evd, without=request-evd, without=everything]
    rules: [EP-02]
    reason: >-
      For a missing EVD, dapl asks for a queue of no entries, which siw refuses
      (dat_ep_create(3DAT)).

  - impl: dat:cma-siw
    cases: [dat-lmr/no-remote-context]
    rules: [LMR-05]
    reason: The rmr_context is the device's key, whatever the privileges (dat_lmr_create(3DAT)).
