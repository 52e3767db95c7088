/* cmocka, with the headers that it wants before itself. */
#ifndef PLUGFEST_TESTS_CHECK_H
#define PLUGFEST_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#undef skip /* the planner has a function of that name */

#endif
