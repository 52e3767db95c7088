/* An IA's address and a connection qualifier, as the text that parties exchange. */
#ifndef DAT_ADAPTER_ADDRESS_H
#define DAT_ADAPTER_ADDRESS_H

#include <netinet/in.h>

#include "impls/dat/library.h"

/* "ADDRESS:PORT" on IP. Some providers keep other things in a sockaddr_in6: "raw/HEX:QUALIFIER". */
void format_address(const struct sockaddr *address, DAT_CONN_QUAL qualifier,
                    char text[PF_MAX_ADDRESS]);
bool parse_address(const char *text, struct sockaddr_in6 *address, DAT_CONN_QUAL *qualifier);

#endif
