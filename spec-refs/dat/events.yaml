# Event dispatchers.
format: 1
api: dat

rules:
  EVD-07:
    text: >-
      Each event is handed out once, and in the order of its stream when dequeues are serialised.
    strength: must
    source: dat_evd_dequeue(3DAT)
    heading: DESCRIPTION, USAGE
    prose: "1.2"
    claims: [queue-keeps-completions]
