format: 1
title: A qualifier is free again once its service point is freed, or its IA closed
vary:
  end:
    freed:  {step: free, subject: first, rule: CONN-05}
    closed: {step: ia_close, subject: second, rule: IA-08}
parties:
  owner: {}
steps:
  - owner: {dat.ia_open: second}
  - owner: {dat.evd_create: arrivals, ia: second, streams: cr}
  - owner: {dat.psp_create: first, ia: second, evd: arrivals}
  - owner: {dat.$step: $subject}
  - owner: {dat.psp_create: heir, qualifier: first, status: success, rule: $rule}
catches: [freed-psp-keeps-listening]
