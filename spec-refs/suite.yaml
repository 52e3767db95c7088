# The suite's own rules, which hold for every API, and the claims that the runner makes by itself.
format: 1
api: any

claims:
  register-works: A plain registration succeeds.
  free-works: An object that nothing uses can be freed.
  connect-works: A connection that the peer accepts is established on both sides.
  send-works: A plain send completes and delivers its bytes.
  receive-works: A plain receive is accepted and completes with the message.
  write-works: A plain RDMA write completes and places its bytes.
  read-works: A plain RDMA read completes and fetches its bytes.
  atomic-works: A plain atomic operation completes.
  bind-works: A window can be bound and unbound.

rules:
  PF-CRASH:
    text: >-
      An implementation does not crash or exit, unless its caller has done what the API leaves
      undefined.
    strength: must
    source: plugfest, docs/rules.md
    heading: The suite's own rules
    note: >-
      A call whose refusal the API promises is defined. Where a rule has an object work on after
      that, a crash breaks that rule.
  PF-HANG:
    text: A call returns, unless the API lets it block for longer than the case waits.
    strength: must
    source: plugfest, docs/rules.md
    heading: The suite's own rules
    note: Where a rule of the API says when a blocking call returns, a hang in it breaks that rule.
  PF-DECLARED:
    text: An implementation serves plain use of whatever it declares.
    strength: must
    source: plugfest, docs/rules.md
    heading: The suite's own rules
  PF-NEEDS:
    text: An implementation declares each capability that its needs= option names.
    strength: must
    source: plugfest, docs/rules.md
    heading: The suite's own rules
  PF-GUARD:
    text: Memory outside every buffer that the caller named stays as it was.
    strength: must
    source: plugfest, docs/rules.md
    heading: The suite's own rules
  PF-STRAY:
    text: Each completion stands for an operation, and an operation completes once.
    strength: must
    source: plugfest, docs/rules.md
    heading: The suite's own rules
  PF-SANITIZER:
    text: An implementation that was built with ASan or TSan draws no report from it on legal use.
    strength: must
    source: plugfest, docs/rules.md
    heading: The suite's own rules
  PF-LEAK:
    text: Doing and undoing the same thing again and again leaves a process holding no more.
    strength: should
    source: plugfest, docs/rules.md
    heading: The suite's own rules
