# Capabilities and modes.
format: 1
api: ofi

rules:
  OFI-12:
    text: Under FI_RX_CQ_DATA, a write with CQ data uses up a receive at the target.
    strength: must
    source: fi_getinfo(3)
    heading: MODE, FI_RX_CQ_DATA
    when: [data-consumes-receive]
    claims: [write-data-takes-receive]
