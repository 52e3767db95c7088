format: 1
title: A fabric that is found, opened, used and closed again and again leaves nothing behind
needs: [ofi, $uses]
vary:
  uses: [send, auto-progress, queue-threads]
parties: {owner: {}}
steps:
  - {repeat: 12, steps: [{owner: {ofi.ask_without: nothing}}, {owner: {weigh: now}}]}
  - owner: {expect: steady, in: descriptors, rule: PF-LEAK}
  - owner: {expect: steady, in: memory, rule: PF-LEAK}
catches: [getinfo-keeps-descriptor]
