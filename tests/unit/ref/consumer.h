/* A DAT consumer with two connected endpoints, on the built provider, through the real libdat2. */
#ifndef TESTS_REF_CONSUMER_H
#define TESTS_REF_CONSUMER_H

#include <netinet/in.h>

#include "impls/dat/dat_page_list.h"
#include "tests/unit/ref/unit.h"

enum { PATIENCE = 60 * 1000 * 1000, PLAIN_SIZE = 1 << 20 };

#define assert_dat(call, type) assert_int_equal(DAT_GET_TYPE(call), type)

struct consumer {
    DAT_IA_HANDLE ia; /* a test that closes it sets this to null */
    DAT_PZ_HANDLE pz;
    /* Each EVD takes all the events of its endpoint. */
    DAT_EP_HANDLE initiator, target;
    DAT_EVD_HANDLE initiator_evd, target_evd;
    /* An ordinary LMR with every privilege. */
    uint8_t plain[PLAIN_SIZE];
    DAT_LMR_HANDLE plain_lmr;
    DAT_LMR_CONTEXT plain_context;
};

extern struct consumer consumer;

/*
 * libdat2 reads its registry before main(), so this runs the program again with one that has the
 * names "ref", "ref-one" (MPA revision 1, no CRC) and "ref-bad" (a misspelt setting).
 */
void use_test_registry(char **arguments);

/* cmocka's fixtures. The state, if not null, is the IA's name. */
int consumer_open(void **state);
int consumer_close(void **state);
#define DAT_TEST(function) cmocka_unit_test_setup_teardown(function, consumer_open, consumer_close)

DAT_EVD_HANDLE create_evd(DAT_COUNT length, DAT_CNO_HANDLE cno);
DAT_EVENT expect_event(DAT_EVD_HANDLE evd, DAT_EVENT_NUMBER number);
DAT_DTO_COMPLETION_EVENT_DATA expect_dto(DAT_EVD_HANDLE evd, DAT_DTO_COMPLETION_STATUS status);
DAT_LMR_TRIPLET plain_segment(size_t offset, size_t length);

/* The initiator moves bytes between the start of `plain` and the target, and waits for delivery. */
void write_to(DAT_RMR_CONTEXT context, DAT_VADDR address, size_t length);
void read_from(DAT_RMR_CONTEXT context, DAT_VADDR address, size_t length,
               DAT_DTO_COMPLETION_STATUS status);

#endif
