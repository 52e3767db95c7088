format: 1
title: Private data that is too long is cut short, with no error
needs: [ofi, private-data, max_private_data < 1000]
parties:
  connector: {}
  acceptor: {}
steps:
  - connector: {connect: ep, to: acceptor, private-data: max_private_data+16, status: success,
                rule: OFI-26, stop: yes}
  - acceptor:  {accept: ep, private-data: max_private_data+16, status: success, rule: OFI-26,
                stop: yes}
  - connector: {expect: event, is: established, rule: OFI-26, by: either}
catches: [long-connect-data-refused, long-accept-data-refused]
