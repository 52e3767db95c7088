# Shared receive queues.
format: 1
api: dat

rules:
  SRQ-06:
    text: A buffer from an SRQ completes as if it had been posted to the EP that took it.
    strength: must
    source: dat_srq_post_recv(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [pool-completion-queue]
