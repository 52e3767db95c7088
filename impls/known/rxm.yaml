# libfabric's rxm provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ["ofi:tcp;ofi_rxm", "ofi:net;ofi_rxm"]
    cases: [lmr-free/zone-in-use, lmr-free/zone-with-endpoint, lmr-free/zone-with-regions]
    rules: [OFI-09]
    intermittent: yes
    reason: >-
      A domain's close that returns -FI_EBUSY has already destroyed part of the domain, and the
      next one uses freed memory (fi_domain(3), fi_close).

  - impl: ["ofi:tcp;ofi_rxm", "ofi:net;ofi_rxm"]
    except: &by-write ofi:tcp;ofi_rxm,env.FI_OFI_RXM_USE_RNDV_WRITE=1
    cases: [protection/local-region]
    rules: [OFI-08]
    reason: >-
      A region with FI_SEND is registered with FI_REMOTE_READ too, under the caller's key
      (fi_domain(3), Resource Management; fi_mr(3), access).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    except: *by-write
    cases: [protection/no-read-right]
    rules: [OFI-08]
    reason: >-
      A region with FI_SEND is registered with FI_REMOTE_READ too, under the caller's key
      (fi_domain(3), Resource Management; fi_mr(3), access).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-domains/close-with-children]
    rules: [OFI-DOMAIN-09]
    intermittent: yes
    reason: >-
      A domain's close that returns -FI_EBUSY has already destroyed part of the domain, and the next
      one uses freed memory (fi_domain(3), fi_close).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-queues/close]
    rules: [OFI-CQ-14, OFI-CQ-15]
    intermittent: yes
    reason: >-
      A completion queue does not survive a close that returned -FI_EBUSY (fi_cq(3), fi_close).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-regions/raw-attributes, ofi-regions/raw-key]
    rules: [OFI-MR-17]
    reason: >-
      fi_mr_raw_attr returns -FI_ENOSYS, though it may be used on any region (fi_mr(3),
      fi_mr_raw_attr).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [messages/truncation, messages/truncation-scattered, tagged/truncation]
    rules: [OFI-CQ-25]
    reason: The len of a truncated receive is the whole message's (fi_cq(3), COMPLETION FIELDS).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [messages/multi-receive-suppressed]
    rules: [OFI-MSG-25]
    before: "2.6"
    reason: >-
      The release of a multi-receive buffer is suppressed with its messages (fi_msg(3),
      FI_MULTI_RECV).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [counters/errors]
    rules: [OFI-CNTR-04]
    reason: A failed read is not counted on the counter of reads (fi_cntr(3), fi_cntr_wait).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [atomics/inject-flag]
    rules: [OFI-ATOMIC-20]
    reason: An atomic with FI_INJECT has no completion (fi_atomic(3), Completions).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [tagged/peek]
    variants: ["data=0x5678"]
    rules: [OFI-TAG-21]
    before: "2.6"
    reason: The completion of a peek lacks FI_REMOTE_CQ_DATA (fi_tagged(3), FI_PEEK).

  - impl: ["ofi:tcp;ofi_rxm", "ofi:net;ofi_rxm"]
    cases: [messages/delivered]
    variants: [len=8]
    rules: [OFI-27]
    intermittent: yes
    reason: >-
      A small send is delivery-complete while it is still in rxm's own buffer (fi_cq(3),
      FI_DELIVERY_COMPLETE). It shows only if the receiver looks before its next progress.

  - impl: ofi:tcp;ofi_rxm
    cases: [ofi-endpoints/cancel-directed]
    variants: [kind=send]
    rules: [PF-CRASH]
    since: "2.6"
    reason: Cancelling a directed, untagged receive crashes (fi_endpoint(3), fi_cancel).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm,env.FI_OFI_RXM_ENABLE_DYN_RBUF=0"]
    cases: [tagged/claim-scattered]
    variants: [len=100KiB]
    rules: [OFI-TAG-23]
    before: "2.6"
    reason: >-
      The claim of a message that came in segments takes only the first, and never completes
      (fi_tagged(3), FI_CLAIM).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-queues/source-of-each]
    variants: ["by=claim"]
    rules: [OFI-TAG-60]
    reason: A peek does not give the sender of its message (fi_tagged(3), FI_PEEK).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-endpoints/before-enable]
    variants: ["meanwhile=read"]
    rules: [PF-CRASH]
    reason: >-
      A read of a queue crashes in a second endpoint that is not enabled yet (fi_cq(3), NOTES).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-endpoints/close-unfinished]
    variants: ["lacks=all", "lacks=vector"]
    rules: [PF-CRASH]
    before: "2.6"
    reason: Closing an endpoint that has no address vector crashes (fi_endpoint(3), fi_close).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [waiting/multi-receive, messages/multi-receive-long]
    variants: ["len=40960", "len=307200"]
    rules: [OFI-CQ-32]
    before: "2.6"
    intermittent: yes
    reason: >-
      A multi-receive buffer is released while an earlier message is still being placed (fi_cq(3),
      FI_MULTI_RECV).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [waiting/peek]
    variants: ["*discard,len=300KiB"]
    rules: [OFI-TAG-17, OFI-MR-02]
    reason: The sender of a discarded rendezvous message is never told (fi_tagged(3), FI_DISCARD).

  - impl: ofi:tcp;ofi_rxm
    cases: [waiting/peek]
    variants: ["*discard,len=40KiB"]
    rules: [OFI-TAG-17, OFI-MR-02]
    before: "2.6"
    reason: The sender of a discarded rendezvous message is never told (fi_tagged(3), FI_DISCARD).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [in-flight/peek, in-flight/peer-closes, waiting/receiver-closes]
    variants: ["then=discard", "op=send-*", "*len=300KiB"]
    rules: [OFI-MR-02]
    reason: >-
      An endpoint that is closed in mid-rendezvous leaves rxm's own region behind, and its domain
      busy (fi_endpoint(3), fi_close).

  - impl: ofi:tcp;ofi_rxm
    cases: [waiting/sender-gives-up]
    variants: ["len=300KiB"]
    rules: [OFI-MR-02]
    reason: >-
      An endpoint that is closed in mid-rendezvous leaves rxm's own region behind, and its domain
      busy (fi_endpoint(3), fi_close).

  - impl: ofi:tcp;ofi_rxm
    except: ofi:tcp;ofi_rxm,env.FI_OFI_RXM_ENABLE_DYN_RBUF=0
    cases: [waiting/receiver-closes, waiting/sender-gives-up]
    variants: ["*len=40KiB"]
    rules: [OFI-MR-02]
    before: "2.6"
    reason: >-
      An endpoint that is closed in mid-rendezvous leaves rxm's own region behind, and its domain
      busy (fi_endpoint(3), fi_close).

  - impl: ofi:net;ofi_rxm
    cases: [waiting/sender-gives-up]
    variants: ["len=300KiB"]
    rules: [PF-CRASH, OFI-MR-02]
    reason: >-
      A rendezvous message that waits outlives its connection, and its receive uses freed memory
      (fi_domain(3), Resource Management).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm,env.FI_OFI_RXM_ENABLE_DYN_RBUF=0"]
    cases: [waiting/peek]
    before: "2.6"
    variants: ["*len=40KiB"]
    rules: [OFI-TAG-23, OFI-TAG-25]
    reason: A claim or a discard takes only the first segment of its message (fi_tagged(3), FLAGS).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm,env.FI_OFI_RXM_ENABLE_DYN_RBUF=0"]
    cases: [messages/after-truncation]
    before: "2.6"
    variants: ["*size=large"]
    rules: [PF-CRASH]
    intermittent: yes
    reason: >-
      The later segments of a truncated message are taken for a new one (fi_domain(3), Resource
      Management).

  - impl: ofi:tcp;ofi_rxm
    cases: [messages/after-truncation]
    variants: ["*size=large"]
    rules: [OFI-DOMAIN-61]
    observed: ["inbox-2*"]
    since: "2.6"
    reason: >-
      The later segments of a truncated message are taken for a new one (fi_domain(3), Resource
      Management).

  - impl: ofi:tcp;ofi_rxm
    cases: [peers/user-id]
    variants: ["*id=0x12345678"]
    rules: [PF-CRASH]
    since: "2.6"
    reason: >-
      A user's identifier is taken for an index, and a large one crashes (fi_av(3), USER IDENTIFIERS
      FOR ADDRESSES).

  - impl: ofi:tcp;ofi_rxm
    cases: [peers/named-and-unnamed]
    rules: [OFI-MSG-03, OFI-TAG-04, PF-CRASH]
    since: "2.6"
    reason: >-
      With receives that name a sender and others posted, a message takes the wrong one or crashes
      (fi_msg(3), fi_recv; fi_tagged(3), fi_trecv).

  - impl: ofi:tcp;ofi_rxm
    cases: [progress/idle-receiver, progress/idle-sender, progress/idle-target]
    rules: [OFI-DOMAIN-10]
    before: "1.18"
    reason: >-
      Without FI_ATOMIC, the thread of FI_PROGRESS_AUTO serves only connections (fi_domain(3),
      Progress Models).

  - impl: ofi:net;ofi_rxm
    cases: [progress/idle-receiver, progress/idle-target]
    variants: [kind=long-tagged, transfer=long-send]
    rules: [OFI-DOMAIN-10]
    reason: >-
      Without FI_ATOMIC, the thread of FI_PROGRESS_AUTO serves only connections (fi_domain(3),
      Progress Models).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-domains/open-instance]
    rules: [OFI-DOMAIN-90]
    reason: >-
      fi_getinfo does not refer to the open domain (fi_domain(3), DOMAIN ATTRIBUTES).

  - impl: ofi:tcp;ofi_rxm
    cases: [peers/address-in-use]
    rules: [PF-CRASH]
    since: "2.6"
    reason: >-
      After a failed fi_enable, fi_close closes the receive context again (fi_cm(3), fi_setname).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-vectors/bad-address]
    rules: [PF-CRASH]
    reason: >-
      An address behind one that was refused gets no record of its peer, and a send to it crashes
      (fi_av(3), RETURN VALUES).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-vectors/by-string]
    rules: [OFI-AV-51]
    reason: A service of NULL crashes fi_av_insertsvc (fi_av(3), fi_av_insertsvc).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-vectors/ranges]
    variants: ["range=resolved*"]
    rules: [OFI-AV-50]
    reason: >-
      A node that has to be resolved gets the first service each time (fi_av(3), fi_av_insertsym).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [collectives/barrier]
    variants: [event=fid]
    rules: [OFI-COLL-01]
    reason: >-
      The event of a join names the group that it was made from, not the new one (fi_eq(3), EVENT
      FIELDS).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [collectives/arrays]
    variants: ["call=allgather,len=48000", "call=scatter,len=48000"]
    rules: [OFI-COLL-05, OFI-COLL-06]
    reason: >-
      Only an eager send is reported back to its collective, so a long one never ends
      (fi_collective(3), Completions).

  - impl: *by-write
    cases:
      - ofi-regions/calls-keep-rights
      - protection/no-write-right
      - protection/remote-list-checked
      - protection/rights-follow-key
    rules: [OFI-08]
    reason: &writable >-
      A region with FI_RECV is registered with FI_REMOTE_WRITE too, under the caller's key
      (fi_domain(3), Resource Management; fi_mr(3), access).

  - impl: *by-write
    cases: [lmr-free/rights-not-inherited]
    variants: [key=new]
    rules: [OFI-08]
    reason: *writable

  - impl: *by-write
    cases: [messages/delivered]
    variants: [len=2MiB]
    rules: [OFI-27]
    intermittent: yes
    reason: >-
      A long send is delivery-complete once its write is in the socket (fi_cq(3),
      FI_DELIVERY_COMPLETE).

  - impl: *by-write
    cases: [in-flight/two-senders]
    rules: [OFI-MSG-02]
    before: "2.2"
    intermittent: yes
    reason: The end of one sender's long message is taken for that of another's (fi_msg(3)).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [messages/multi-receive-directed]
    rules: [OFI-MSG-20]
    before: "2.6"
    intermittent: yes
    reason: A multi-receive buffer ignores its source under FI_DIRECTED_RECV (fi_msg(3), src_addr).

  - impl: &unshared ofi:tcp;ofi_rxm,env.FI_OFI_RXM_USE_SRX=0
    cases: [waiting/sender-gives-up]
    variants: ["len=40KiB", "len=300KiB"]
    rules: [PF-CRASH]
    intermittent: yes
    reason: >-
      A rendezvous message that waits outlives its connection, and its receive uses freed memory
      (fi_domain(3), Resource Management).

  - impl: *unshared
    cases: [peers/gone]
    variants: ["peer=used,op=send"]
    rules: [OFI-MR-02]
    before: "2.6"
    intermittent: yes
    reason: >-
      An endpoint that is closed in mid-rendezvous leaves rxm's own region behind, and its domain
      busy (fi_endpoint(3), fi_close).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [atomics/not-in-family]
    rules: [OFI-ATOMIC-70, PF-CRASH]
    reason: >-
      An operation that the call's family lacks is sent unchecked, and the target crashes
      (fi_atomic(3), ERRORS).

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [crowds/peer-killed]
    rules: [OFI-MR-02]
    intermittent: yes
    reason: >-
      An endpoint that is closed in mid-rendezvous leaves rxm's own region behind, and its domain
      busy (fi_endpoint(3), fi_close). Whether one is under way is a race.

  - impl: ofi:tcp;ofi_rxm
    cases: [crowds/beside-addresses]
    variants: ["model=control-threads*"]
    rules: [OFI-DOMAIN-01, OFI-EP-26, PF-CRASH, PF-DECLARED, PF-HANG]
    since: "2.6"
    intermittent: yes
    reason: >-
      Under FI_THREAD_COMPLETION, an insertion goes through the waiting messages with no lock
      (fi_domain(3), Multi-threading Support). That is a race.

  - impl: ["ofi:net;ofi_rxm", "ofi:tcp;ofi_rxm"]
    cases: [ofi-domains/address-format]
    variants: ["format=FI_SOCKADDR_IN"]
    rules: [OFI-INFO-90]
    before: "2.6"
    intermittent: yes
    reason: >-
      Asked for IPv4, fi_getinfo also offers the IPv6 addresses that the host has (fi_getinfo(3),
      addr_format).
