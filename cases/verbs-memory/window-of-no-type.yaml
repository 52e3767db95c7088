format: 1
title: A window of a type that does not exist is refused
needs: [owner.verbs, owner.verbs-type-2-windows]
parties:
  owner: {windows: {view: {verbs.type: 3, later: yes}}}
steps:
  - owner: {create: view, status: error, rule: VERBS-MW-14}
catches: [every-window-is-type-2]
