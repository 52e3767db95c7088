/*
 * The least that a case can cost: two bare forked processes that open libfabric's tcp provider,
 * connect, write with data, and close. Prints the milliseconds of each round, from fork to reap.
 */
#include <netinet/in.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <rdma/fi_cm.h>
#include <rdma/fi_rma.h>

#include "util/clock.h"

enum { KEY = 1 };

struct side {
    struct fi_info *info;
    struct fid_fabric *fabric;
    struct fid_domain *domain;
    struct fid_eq *events;
    struct fid_cq *completions;
    struct fid_ep *endpoint;
    struct fid_mr *region;
    char buffer[64];
};

static void check(long result, const char *call)
{
    if (result >= 0)
        return;
    fprintf(stderr, "floor: %s: %s\n", call, fi_strerror((int)-result));
    _exit(EXIT_FAILURE);
}

static struct fi_info *find_tcp(void)
{
    struct fi_info *hints = fi_allocinfo();
    struct fi_info *info = NULL;
    hints->caps = FI_MSG | FI_RMA;
    hints->ep_attr->type = FI_EP_MSG;
    hints->addr_format = FI_SOCKADDR_IN;
    hints->fabric_attr->prov_name = strdup("tcp");
    check(fi_getinfo(FI_VERSION(1, 17), "127.0.0.1", "0", FI_SOURCE, hints, &info), "fi_getinfo");
    fi_freeinfo(hints);
    return info;
}

static void open_side(struct side *side)
{
    side->info = find_tcp();
    check(fi_fabric(side->info->fabric_attr, &side->fabric, NULL), "fi_fabric");
    check(fi_eq_open(side->fabric, &(struct fi_eq_attr){.wait_obj = FI_WAIT_UNSPEC}, &side->events,
                     NULL),
          "fi_eq_open");
    check(fi_domain(side->fabric, side->info, &side->domain, NULL), "fi_domain");
    check(fi_cq_open(side->domain, &(struct fi_cq_attr){.format = FI_CQ_FORMAT_DATA},
                     &side->completions, NULL),
          "fi_cq_open");
    check(fi_mr_reg(side->domain, side->buffer, sizeof(side->buffer), FI_WRITE | FI_REMOTE_WRITE, 0,
                    KEY, 0, &side->region, NULL),
          "fi_mr_reg");
}

static void open_endpoint(struct side *side, struct fi_info *info)
{
    check(fi_endpoint(side->domain, info, &side->endpoint, NULL), "fi_endpoint");
    check(fi_ep_bind(side->endpoint, &side->events->fid, 0), "fi_ep_bind");
    check(fi_ep_bind(side->endpoint, &side->completions->fid, FI_TRANSMIT | FI_RECV), "fi_ep_bind");
    check(fi_enable(side->endpoint), "fi_enable");
}

static struct fi_info *await_event(const struct side *side)
{
    struct fi_eq_cm_entry entry;
    uint32_t kind;
    check(fi_eq_sread(side->events, &kind, &entry, sizeof(entry), 5000, 0), "fi_eq_sread");
    return entry.info;
}

static void await_completion(const struct side *side)
{
    struct fi_cq_data_entry entry;
    ssize_t result;
    while ((result = fi_cq_read(side->completions, &entry, 1)) == -FI_EAGAIN)
        sched_yield();
    check(result, "fi_cq_read");
}

static void close_side(const struct side *side)
{
    struct fid *objects[] = {&side->endpoint->fid, &side->region->fid, &side->completions->fid,
                             &side->domain->fid,   &side->events->fid, &side->fabric->fid};
    for (size_t i = 0; i < sizeof(objects) / sizeof(objects[0]); i++)
        check(fi_close(objects[i]), "fi_close");
}

static void be_target(int address_pipe)
{
    struct side side = {0};
    struct fid_pep *listener;
    struct sockaddr_in address;
    size_t size = sizeof(address);
    open_side(&side);
    check(fi_passive_ep(side.fabric, side.info, &listener, NULL), "fi_passive_ep");
    check(fi_pep_bind(listener, &side.events->fid, 0), "fi_pep_bind");
    check(fi_listen(listener), "fi_listen");
    check(fi_getname(&listener->fid, &address, &size), "fi_getname");
    check(write(address_pipe, &address, size), "write");
    open_endpoint(&side, await_event(&side));
    check(fi_accept(side.endpoint, NULL, 0), "fi_accept");
    await_event(&side);
    await_completion(&side);
    check(fi_close(&listener->fid), "fi_close");
    close_side(&side);
}

static void be_initiator(int address_pipe)
{
    struct side side = {0};
    struct sockaddr_in address;
    open_side(&side);
    open_endpoint(&side, side.info);
    check(read(address_pipe, &address, sizeof(address)), "read");
    check(fi_connect(side.endpoint, &address, NULL, 0), "fi_connect");
    await_event(&side);
    check(fi_writedata(side.endpoint, side.buffer, sizeof(side.buffer), NULL, 1, 0, 0, KEY, NULL),
          "fi_writedata");
    await_completion(&side);
    close_side(&side);
}

static void start(void (*part)(int), int address_pipe)
{
    if (fork() != 0)
        return;
    alarm(10);
    part(address_pipe);
    _exit(EXIT_SUCCESS);
}

int main(int count, char **arguments)
{
    fi_freeinfo(find_tcp()); /* as an agent does, it pays for the first one only once */
    for (long round = count > 1 ? strtol(arguments[1], NULL, 10) : 100; round > 0; round--) {
        int ends[2];
        check(pipe(ends), "pipe");
        double began = monotonic_now();
        start(be_target, ends[1]);
        start(be_initiator, ends[0]);
        for (int status; wait(&status) > 0;) {
            if (status != 0)
                return EXIT_FAILURE;
        }
        printf("%.3f\n", (monotonic_now() - began) * 1000);
        fflush(stdout);
        close(ends[0]);
        close(ends[1]);
    }
    return EXIT_SUCCESS;
}
