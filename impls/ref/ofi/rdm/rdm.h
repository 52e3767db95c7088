/*
 * Reliable endpoints without connections, FI_EP_RDM: what the rest of the face calls.
 *
 * Such an endpoint listens on its address. Its first transfer to a peer opens a link, an iWARP
 * stream that carries the operations of this side alone. So two peers that start at the same moment
 * have nothing to settle, and the endpoint itself is a peer like any other.
 *
 *   port.c      an endpoint's address and life      link.c     what both ends of a link share
 *   outbound.c  the end that transmits              inbound.c  the end that answers
 *   match.c     which receive takes which message   place.c    what the receive then does
 *   vector.c    address vectors                     insert.c   the calls that fill them
 *   wire.c      the encodings                       scalable.c one address, many contexts
 */
#ifndef REF_OFI_RDM_H
#define REF_OFI_RDM_H

#include "impls/ref/ofi/transfer.h"

/* A shared receive context gets a matcher, and an endpoint a port as well. */
int rdm_open(struct endpoint *endpoint);
int rdm_bind_vector(struct endpoint *endpoint, struct fid *other, uint64_t flags);
int rdm_enable(struct endpoint *endpoint);
void rdm_close(struct endpoint *endpoint);

/* Takes over `operation`, unless it fails. */
int rdm_post(struct endpoint *endpoint, const struct transfer *transfer,
             const struct ref_work *work, struct operation *operation);
void rdm_cancel(struct endpoint *endpoint, const void *context);

int scalable_open(struct fid_domain *fid, struct fi_info *info, struct fid_ep **opened,
                  void *context);
int scalable_open_transmitter(struct fid_ep *fid, int index, struct fi_tx_attr *attr,
                              struct fid_ep **opened, void *context);
int scalable_open_receiver(struct fid_ep *fid, int index, struct fi_rx_attr *attr,
                           struct fid_ep **opened, void *context);

int vector_open(struct fid_domain *fid, struct fi_av_attr *attr, struct fid_av **opened,
                void *context);

#endif
