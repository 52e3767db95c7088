format: 1
title: Inline data is refused if only the low 32 bits of its length fit
needs: [sender.verbs, sender.inject, max_segments >= 3, $capability]
vary:
  calls:
    extended: {extended: yes, capability: sender.verbs-builders}
    classic:  {extended: no, capability: send}
parties:
  sender:
    endpoints: {ep: {verbs.extended: $extended}}
    regions: {src: {size: 8, fill: pattern}}
  receiver: {}
connect: [[sender, receiver]]
steps:
  - sender: {send: long, from: src, verbs.exceed: uint32_t, status: error, rule: VERBS-LIST-04,
             survives: yes}
catches: [builder-hides-refusal]
