format: 1
title: A connect with a quality of service that the provider lacks is refused at once
needs: [dat, not connector.dat-premium-qos]
parties:
  connector: {}
  acceptor: {}
steps:
  - connector: {connect: ep, to: acceptor, dat.qos: premium, status: DAT_MODEL_NOT_SUPPORTED,
                rule: CONN-14}
catches: [qos-ignored]
