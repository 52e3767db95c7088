/*
 * Ports and their links. The engine's callbacks only take note and ask for a turn. In its turn a
 * link posts, and only there, or when its endpoint closes, is it freed.
 */
#ifndef REF_OFI_RDM_LINK_H
#define REF_OFI_RDM_LINK_H

#include "impls/ref/ofi/rdm/rdm.h"
#include "impls/ref/ofi/rdm/wire.h"

struct scalable {
    uint64_t caps;
    struct contexts {
        size_t count;
        struct port *ports[MAX_CONTEXTS]; /* of those that are open */
    } transmitters, receivers;
};

/* What an rdm endpoint has instead of one stream. */
struct port {
    struct endpoint *endpoint;
    struct vector *vector;
    LIST_ENTRY(port) in_vector, in_matcher; /* the second once it is enabled */
    struct ref_listener *listener;
    LIST_HEAD(, link) links;
    void *routes; /* a tsearch(3) tree of the outbound links that take new transfers, by peer */
    struct scalable *scalable; /* if the endpoint is */
    struct port **slot;        /* its place there, if it is a context */
};

/* The endpoint whose address the port has. */
static inline struct endpoint *home_of(const struct port *port)
{
    return port->endpoint->parent ? port->endpoint->parent : port->endpoint;
}

struct link {
    union ref_address peer;
    unsigned context; /* of the end that answers */
    struct port *port;
    LIST_ENTRY(link) in_port;
    const struct role *role;
    struct ref_endpoint *stream;
    struct ref_task turn;
    enum { LINK_OPENING, LINK_OPEN, LINK_ENDING, LINK_ENDED } state;
    enum ref_event end;
};

/* What one end of a link does. The first two are called as callbacks of the engine. */
struct role {
    bool (*opened)(struct link *link, const void *greeting, size_t size);
    void (*completed)(struct link *link, const struct ref_completion *completion);
    void (*advance)(struct link *link);
    bool (*reopen)(struct link *link);  /* optional */
    void (*destroy)(struct link *link); /* fails what depends on it, and frees it */
};

/* The peer may reach no region, unless the role changes that in the stream. */
int link_init(struct link *link, struct port *port, const struct role *role);
void link_destroy(struct link *link);

/* Writes the GREETING_SIZE bytes for the peer. */
void link_greet(const struct link *link, uint8_t *bytes);

void link_ask_for_turn(struct link *link);

/* Nothing more is taken from the peer, and the next turn ends the link. */
void link_end(struct link *link);

/* These end the link if they fail. The second takes a range of the work's segments. */
void link_post(struct link *link, const struct ref_work *work);
void link_post_part(struct link *link, const struct ref_work *work, uint32_t offset,
                    uint32_t length, void *context);

/* The same for the link's own memory. Their work has no context, and a Send's bytes are copied. */
void link_expect(struct link *link, void *buffer, size_t size);
void link_send(struct link *link, const void *bytes, size_t size, unsigned flags);

/* outbound.c */
int outbound_post(struct port *port, const struct transfer *transfer, const struct ref_work *work,
                  struct operation *operation);
void outbound_cancel(struct port *port, const void *context);
/* Ends the links to this peer, once they are idle. */
void outbound_retire(struct port *port, const union ref_address *peer);

/* inbound.c; the context is a port. */
ref_request_handler inbound_request;

#endif
