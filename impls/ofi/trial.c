/* What only an endpoint can tell. It is made as a party's would be. */
#include "impls/ofi/describe.h"

#include "impls/ofi/party.h"

#include <rdma/fi_errno.h>
#include <rdma/fi_rma.h>
#include <signal.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Options that the headers of 1.17 lack, by their place in fi_endpoint.h. */
enum { MAX_MSG = 12, MAX_TAGGED, MAX_RMA, INJECT_MSG = 16, INJECT_TAGGED, INJECT_RMA };

enum { PATIENCE_SECONDS = 2 };

static void narrow(struct fid *endpoint, int option, size_t *limit)
{
    size_t value;
    size_t size = sizeof value;

    if (fi_getopt(endpoint, FI_OPT_ENDPOINT, option, &value, &size) == 0)
        *limit = MIN(*limit, value);
}

/* An endpoint may have a lower limit for one kind of transfer than its fi_info has for all. */
static void narrow_sizes(struct fid *endpoint, struct ofi_trial *trial)
{
    static const struct {
        uint64_t caps;
        int message, inject;
    } kinds[] = {{FI_MSG, MAX_MSG, INJECT_MSG},
                 {FI_TAGGED, MAX_TAGGED, INJECT_TAGGED},
                 {FI_RMA, MAX_RMA, INJECT_RMA}};

    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (ofi_party.info->caps & kinds[i].caps) {
            narrow(endpoint, kinds[i].message, &trial->max_message);
            narrow(endpoint, kinds[i].inject, &trial->max_inject);
        }
    }
}

static ssize_t try_cancel(struct fid_ep *endpoint)
{
    struct fi_context2 never_posted;

    return fi_cancel(&endpoint->fid, &never_posted);
}

static ssize_t try_flag_control(struct fid_ep *endpoint)
{
    return fi_control(&endpoint->fid, FI_GETOPSFLAG, &(uint64_t){FI_TRANSMIT});
}

/* The endpoint has no peer, so only the answer of a stub says anything. */
static ssize_t try_writedata(struct fid_ep *endpoint)
{
    static struct fi_context2 context;

    return fi_writedata(endpoint, NULL, 0, NULL, 0, 0, 0, 0, &context) == -FI_ENOSYS ? -FI_ENOSYS
                                                                                     : 0;
}

static void leave(int signal_number)
{
    (void)signal_number;
    _exit(0);
}

/*
 * A call that crashes or hangs exists, and it is for a case to show that. So it is made in a child,
 * which can have no descriptor and thus reaches nobody.
 */
static bool is_implemented(ssize_t (*call)(struct fid_ep *), struct fid_ep *endpoint)
{
    static const int endings[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGALRM};
    int status = 0;
    pid_t child = fork();

    if (child == 0) {
        for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
            signal(endings[i], leave);
        closefrom(0);
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, 0});
        alarm(PATIENCE_SECONDS);
        _exit(ofi_status((int)-call(endpoint)).code == PF_UNSUPPORTED ? FI_ENOSYS : 0);
    }
    if (child > 0)
        waitpid(child, &status, 0);
    return !WIFEXITED(status) || WEXITSTATUS(status) != FI_ENOSYS;
}

/*
 * fi_mr(3) wants a bound region closed after its endpoint before 2.2, and before it from then on.
 * Some providers have always done the latter, and their dead keys can be tried. Returns a region
 * that is still to be closed, or NULL.
 */
static struct fid_mr *declare_order_of_closing(const struct ofi_endpoint *endpoint)
{
    static uint8_t memory[64];
    const struct ofi_zone *zone = endpoint->spec.zone;
    struct fid_mr *region = NULL;
    bool held = false;

    if (ofi_library.version < FI_VERSION(2, 2) &&
        fi_mr_reg(zone->domain, memory, sizeof memory, FI_RECV, 0, 1, 0, &region, NULL) == 0) {
        if (fi_mr_bind(region, endpoint->object.fid, 0) == 0)
            fi_mr_enable(region);
        held = fi_close(&region->fid) == -FI_EBUSY;
    }
    ofi_host->capability(held ? "endpoint-frees-first" : "regions-free-first");
    return held ? region : NULL;
}

static struct ofi_endpoint *open_endpoint(void)
{
    struct pf_endpoint_spec spec = {.depth = 1};
    void *handle;

    if (ofi_failed(ofi_open(&(struct pf_party_spec){0})) ||
        ofi_failed(ofi_create_zone(&spec.zone)) ||
        ofi_failed(ofi_create_queue(spec.zone, 64, &spec.transmit_queue)))
        return NULL;
    spec.receive_queue = spec.transmit_queue;
    return ofi_failed(ofi_create_endpoint(&spec, &handle)) ? NULL : handle;
}

struct ofi_trial ofi_try_endpoint(const struct fi_info *info)
{
    struct ofi_trial trial = {.max_message = info->ep_attr->max_msg_size,
                              .max_inject = info->tx_attr->inject_size};
    struct ofi_endpoint *endpoint = open_endpoint();
    struct fid_mr *held = NULL;

    if (!endpoint)
        return trial;
    if (is_implemented(try_cancel, endpoint->ep))
        ofi_host->capability("cancel");
    if (is_implemented(try_flag_control, endpoint->ep))
        ofi_host->capability("flag-control");
    narrow_sizes(endpoint->object.fid, &trial);
    trial.lacks_writedata = (info->caps & FI_RMA) && info->domain_attr->cq_data_size &&
                            !is_implemented(try_writedata, endpoint->ep);
    if (info->domain_attr->mr_mode & FI_MR_ENDPOINT)
        held = declare_order_of_closing(endpoint);
    ofi_destroy(PF_KIND_ENDPOINT, endpoint);
    if (held)
        fi_close(&held->fid);
    return trial;
}
