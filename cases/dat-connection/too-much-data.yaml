format: 1
title: More private data than the maximum is refused, and the endpoint or request stays usable
needs: [dat, max_private_data < 1023]
vary:
  mistake:
    long-connect:    {call: connect, size: max_private_data+1}
    long-accept:     {call: accept, size: max_private_data+1}
    negative-accept: {call: accept, size: -1}
parties:
  acceptor: {}
  connector: {side: impl}
steps:
  - connector: {connect: ep, to: acceptor, private-data: $size, status: DAT_INVALID_PARAMETER,
                rule: CONN-17, stop: yes, if: $call = connect}
  - connector: {connect: ep, to: acceptor}
  - acceptor:  {control: event, is: request, rule: CONN-02}
  - acceptor:  {dat.cr_accept: request, ep: ep, private_data_size: $size,
                status: DAT_INVALID_PARAMETER, rule: CONN-17, stop: yes, if: $call = accept}
  - acceptor:  {accept: ep, status: success, rule: CONN-20}
  - connector: {expect: event, is: established, rule: CONN-20}
catches: [long-private-data-cut, bad-parameter-misnamed]
