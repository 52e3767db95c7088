/* Text as editors save it, for the formats whose own parser takes only plain UTF-8. */
#ifndef PLUGFEST_UTIL_ENCODING_H
#define PLUGFEST_UTIL_ENCODING_H

#include "util/text.h"

/*
 * Turns `text` into UTF-8 with no byte order mark and with LF line ends. Returns whether that
 * changed it. Broken UTF-16 stays as it is, for the parser to refuse.
 */
bool make_plain_text(struct text *text);

#endif
