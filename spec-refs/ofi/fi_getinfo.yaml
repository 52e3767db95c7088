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

  OFI-INFO-01:
    text: A provider enables only the primary capabilities that were asked for.
    strength: must
    source: fi_getinfo(3)
    heading: CAPABILITIES

  OFI-INFO-02:
    text: A provider requires no mode bit, and no mr_mode bit, that the caller did not offer.
    strength: must
    source: fi_getinfo(3)
    heading: MODE

  OFI-INFO-90:
    text: An answer has at least what a hint asks for; else there is no answer.
    strength: must
    source: fi_getinfo(3)
    heading: DESCRIPTION; FI_INFO
    note: >-
      Automatic progress, FI_THREAD_SAFE and FI_RM_ENABLED each serve a caller who asked for less.

  OFI-INFO-50:
    text: >-
      An answer's source or destination address is the one that node and service, a node in the form
      of FI_ADDR_STR, or the hints name; and it has the format that the answer gives.
    strength: must
    source: fi_getinfo(3)
    heading: DESCRIPTION; FI_INFO, src_addr and dest_addr

  OFI-INFO-51:
    text: fi_getinfo leaves its hints as they were.
    strength: should
    basis: inferred
    source: fi_getinfo(3)
    heading: SYNOPSIS
    note: The hints are declared const, and are described only as input.

  OFI-INFO-70:
    text: Every structure has the format of the version that the application asked for.
    strength: must
    source: fi_getinfo(3)
    heading: DESCRIPTION

  OFI-INFO-40:
    text: Hints that leave something out still get the answer that they got with it.
    strength: must
    source: fi_getinfo(3)
    heading: DESCRIPTION
    note: A zero is a wildcard, and the parts of the hints are optional. Modes are no wildcard.

  OFI-INFO-41:
    text: A capability without modifiers has all its directions.
    strength: must
    source: fi_getinfo(3)
    heading: CAPABILITIES

  OFI-INFO-42:
    text: The fabric, the domain and the endpoint that an answer describes can be opened.
    strength: should
    basis: inferred
    source: fi_getinfo(3)
    heading: DESCRIPTION
    note: Each answer stands for an available service. The calls may still lack resources.

  OFI-INFO-43:
    text: An answer that is given as the hints is answered again.
    strength: should
    basis: inferred
    source: fi_getinfo(3)
    heading: DESCRIPTION
    note: The provider has said that it supports each of those values.
