format: 1
title: A reject carries as much private data as FI_OPT_CM_DATA_SIZE says
needs: [ofi]
parties:
  connector: {}
  acceptor: {}
steps:
  - connector: {connect: ep, to: acceptor}
  - acceptor:  {reject: request, private-data: max_private_data}
  - connector: {expect: event, is: rejected, private-data: max_private_data, by: either,
                rule: reject-data-delivered, convention: private-data-framing}
catches: [reject-data-cut-to-56]
