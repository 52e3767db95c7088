#include "tests/unit/ref/consumer.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* Seen from a descriptor for the test program's folder. */
#define PROVIDER "/proc/self/fd/%1$d/../../../lib/plugfest/providers/libdat-ref.so"
#define ENTRY(name, settings)                                                                      \
    name " u2.0 threadsafe default " PROVIDER " ref.1.0 \"" settings "\" \"\"\n"

struct consumer consumer;

void use_test_registry(char **arguments)
{
    char path[32];

    if (arguments[1])
        return;

    int registry = memfd_create("dat.conf", 0);
    int folder = open(dirname(arguments[0]), O_PATH);

    dprintf(registry,
            ENTRY("ref", "") ENTRY("ref-one", "mpa=1  crc=off") ENTRY("ref-bad", "crc=no"), folder);
    snprintf(path, sizeof(path), "/proc/self/fd/%d", registry);
    setenv("DAT_OVERRIDE", path, 1);
    execl("/proc/self/exe", arguments[0], "again", NULL);
    abort();
}

DAT_EVD_HANDLE create_evd(DAT_COUNT length, DAT_CNO_HANDLE cno)
{
    DAT_EVD_HANDLE evd;

    assert_dat(dat_evd_create(consumer.ia, length, cno,
                              DAT_EVD_DEFAULT_FLAG | DAT_EVD_SOFTWARE_FLAG, &evd),
               DAT_SUCCESS);
    return evd;
}

DAT_EVENT expect_event(DAT_EVD_HANDLE evd, DAT_EVENT_NUMBER number)
{
    DAT_EVENT event;

    assert_dat(dat_evd_wait(evd, PATIENCE, 1, &event, &(DAT_COUNT){0}), DAT_SUCCESS);
    assert_int_equal(event.event_number, number);
    return event;
}

DAT_DTO_COMPLETION_EVENT_DATA expect_dto(DAT_EVD_HANDLE evd, DAT_DTO_COMPLETION_STATUS status)
{
    DAT_EVENT event = expect_event(evd, DAT_DTO_COMPLETION_EVENT);

    assert_int_equal(event.event_data.dto_completion_event_data.status, status);
    return event.event_data.dto_completion_event_data;
}

static void create_ep(DAT_EP_HANDLE *ep, DAT_EVD_HANDLE *evd)
{
    *evd = create_evd(64, DAT_HANDLE_NULL);
    assert_dat(dat_ep_create(consumer.ia, consumer.pz, *evd, *evd, *evd, NULL, ep), DAT_SUCCESS);
}

static void connect_eps(void)
{
    struct sockaddr_in loopback = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    DAT_CONN_QUAL port;
    DAT_PSP_HANDLE psp;

    assert_dat(
        dat_psp_create_any(consumer.ia, &port, consumer.target_evd, DAT_PSP_CONSUMER_FLAG, &psp),
        DAT_SUCCESS);
    assert_dat(dat_ep_connect(consumer.initiator, (struct sockaddr *)&loopback, port, PATIENCE, 0,
                              NULL, DAT_QOS_BEST_EFFORT, DAT_CONNECT_DEFAULT_FLAG),
               DAT_SUCCESS);

    DAT_EVENT request = expect_event(consumer.target_evd, DAT_CONNECTION_REQUEST_EVENT);

    assert_dat(
        dat_cr_accept(request.event_data.cr_arrival_event_data.cr_handle, consumer.target, 0, NULL),
        DAT_SUCCESS);
    expect_event(consumer.initiator_evd, DAT_CONNECTION_EVENT_ESTABLISHED);
    expect_event(consumer.target_evd, DAT_CONNECTION_EVENT_ESTABLISHED);
    assert_dat(dat_psp_free(psp), DAT_SUCCESS);
}

int consumer_open(void **state)
{
    DAT_EVD_HANDLE async = DAT_HANDLE_NULL;

    assert_dat(dat_ia_openv(*state ? *state : "ref", 8, &async, &consumer.ia, 2, 0, DAT_TRUE),
               DAT_SUCCESS);
    assert_dat(dat_pz_create(consumer.ia, &consumer.pz), DAT_SUCCESS);
    fill_pattern(consumer.plain, PLAIN_SIZE);
    assert_dat(dat_lmr_create(consumer.ia, DAT_MEM_TYPE_VIRTUAL,
                              (DAT_REGION_DESCRIPTION){.for_va = consumer.plain}, PLAIN_SIZE,
                              consumer.pz, DAT_MEM_PRIV_ALL_FLAG, DAT_VA_TYPE_VA,
                              &consumer.plain_lmr, &consumer.plain_context, NULL, NULL, NULL),
               DAT_SUCCESS);
    create_ep(&consumer.initiator, &consumer.initiator_evd);
    create_ep(&consumer.target, &consumer.target_evd);
    connect_eps();
    return 0;
}

int consumer_close(void **state)
{
    (void)state;
    if (consumer.ia)
        assert_dat(dat_ia_close(consumer.ia, DAT_CLOSE_ABRUPT_FLAG), DAT_SUCCESS);
    return 0;
}

DAT_LMR_TRIPLET plain_segment(size_t offset, size_t length)
{
    return (DAT_LMR_TRIPLET){(uintptr_t)consumer.plain + offset, length, consumer.plain_context};
}

void write_to(DAT_RMR_CONTEXT context, DAT_VADDR address, size_t length)
{
    DAT_LMR_TRIPLET local = plain_segment(0, length);

    assert_dat(dat_ep_post_rdma_write(consumer.initiator, 1, &local, (DAT_DTO_COOKIE){0},
                                      &(DAT_RMR_TRIPLET){address, length, context},
                                      DAT_COMPLETION_SUPPRESS_FLAG),
               DAT_SUCCESS);
    read_from(0, 0, 0, DAT_DTO_SUCCESS);
}

void read_from(DAT_RMR_CONTEXT context, DAT_VADDR address, size_t length,
               DAT_DTO_COMPLETION_STATUS status)
{
    DAT_LMR_TRIPLET local = plain_segment(0, length);

    assert_dat(dat_ep_post_rdma_read(consumer.initiator, 1, &local, (DAT_DTO_COOKIE){0},
                                     &(DAT_RMR_TRIPLET){address, length, context}, 0),
               DAT_SUCCESS);
    expect_dto(consumer.initiator_evd, status);
}
