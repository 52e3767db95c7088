#include "impls/dat/describe.h"

#include <ctype.h>
#include <endian.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "impls/dat/dat_page_list.h"
#include "impls/dat/endpoints.h"
#include "impls/dat/memory.h"
#include "impls/dat/party.h"
#include "impls/dat/status.h"

static void declare_if(bool holds, const char *capability)
{
    if (holds)
        host->capability(capability);
}

/* The first line of a file that the kernel keeps about the IA's device, or "". */
static const char *device_property(const char *name, char text[64])
{
    char path[PATH_MAX];
    snprintf(path, sizeof(path), "/sys/class/infiniband/%.255s/%s",
             party.ia_attributes.adapter_name, name);
    text[0] = '\0';
    FILE *file = fopen(path, "re");
    if (file) {
        if (fgets(text, 64, file))
            text[strcspn(text, "\n")] = '\0';
        fclose(file);
    }
    return text;
}

/* OFA's providers name their connection protocol, and their adapter is a verbs device. */
static void find_wire(char *wire, size_t size)
{
    const char *manager = named_attribute("DAT_IB_PROVIDER_NAME");
    char node_type[64];
    bool rnic = strstr(device_property("node_type", node_type), "RNIC");
    bool standard_manager = strcmp(manager, "CMA") == 0;

    if (host->option("wire"))
        snprintf(wire, size, "%s", host->option("wire"));
    else if (strcasecmp(named_attribute("DAT_TRANSPORT"), "iWARP") == 0 ||
             party.ia_attributes.extension_supported == DAT_EXTENSION_IW ||
             (standard_manager && rnic))
        snprintf(wire, size, "iwarp");
    else if (standard_manager)
        snprintf(wire, size, "ib-rc/cm");
    else if (*manager)
        snprintf(wire, size, "ib-rc/dapl-%s", manager);
    else
        snprintf(wire, size, "dat/%.100s", party.ia_attributes.vendor_name);
    for (; *wire; wire++)
        *wire = (char)tolower((unsigned char)*wire);
}

static void describe_wire(void)
{
    char wire[128];
    find_wire(wire, sizeof(wire));
    host->fact("wire", "%s", wire);
    /* MPA lets the accepting side send only after the other has, RFC 5044 7.1.2. */
    declare_if(strcmp(wire, "iwarp") == 0, "iwarp");
    declare_if(strcmp(wire, "iwarp") == 0, "connector-sends-first");

    /* The IB extension leaves byte order to the consumer, so the value travels as it lies. */
    const char *order = named_attribute("DAT_IMMED_DATA_BYTE_ORDER");
    if (!*order)
        order = BYTE_ORDER == LITTLE_ENDIAN ? "little" : "big";
    host->convention("data-byte-order", order);
    host->convention("private-data-framing", "none");
}

static void describe_provenance(void)
{
    const DAT_IA_ATTR *ia = &party.ia_attributes;
    const DAT_PROVIDER_ATTR *provider = &party.provider;
    host->loaded("library", (const void *)libdat.ia_openv);
    host->loaded("provider", (const void *)provider_table()->ia_open_func);
    host->fact("api_version", "%u.%u", provider->dapl_version_major, provider->dapl_version_minor);
    /* libdat2 has no version of its own to ask for. */
    host->fact("library_version", "%u.%u", party.entry.dapl_version_major,
               party.entry.dapl_version_minor);
    host->fact("provider_version", "%u.%u", provider->provider_version_major,
               provider->provider_version_minor);
    host->fact("provider_name", "%.255s", provider->provider_name);
    host->fact("device", "%.255s", ia->adapter_name);
    host->fact("vendor", "%.255s", ia->vendor_name);

    char node_type[64];
    declare_if(*device_property("node_type", node_type), "kernel-driver");
    char firmware[64];
    if (*device_property("fw_ver", firmware))
        host->fact("firmware", "%s", firmware);
    else
        host->fact("firmware", "%u.%u", ia->firmware_version_major, ia->firmware_version_minor);
}

static void describe_transfers(void)
{
    /* dat_ep_modify(3DAT): requests always take the suppress and fence flags. */
    static const char *const always[] = {
        "connected",
        "reliable",
        "send",
        "rdma-write",
        "fence",
        "selective-completion",
        "private-data",
        "receive-before-accept",
        "shared-queues",
        "virtual-addressing",
        "zone-regions",
        "local-keys",
        "ordered-completions",
        "ordered-arrivals",
        "send-after-send",
        "send-after-write",
        "read-after-write",
        "read-after-send",
        "crowds",
    };
    for (size_t i = 0; i < COUNT_OF(always); i++)
        host->capability(always[i]);

    const DAT_IA_ATTR *ia = &party.ia_attributes;
    declare_if(ia->max_rdma_read_per_ep_in > 0 && ia->max_rdma_read_per_ep_out > 0 &&
                   strcmp(named_attribute("DAT_IB_RDMA_READ"), "FALSE") != 0,
               "rdma-read");
    host->capability("scattered-reads"); /* within max_segments */
    declare_if(ia->max_pzs > 1, "zones");
    declare_if(ia->zb_supported, "offset-addressing");
    declare_if(party.provider.srq_supported, "shared-receives");

    host->limit("max_message", smaller(ia->max_message_size, ia->max_rdma_size));
    host->limit("max_ordered", ia->max_rdma_size);
    host->limit("max_segments", smaller(segment_limit(ia->max_iov_segments_per_rdma_read),
                                        segment_limit(ia->max_iov_segments_per_rdma_write)));
    host->limit("max_receives", smaller(ia->max_dto_per_ep, ia->max_evd_qlen));
    host->limit("max_private_data",
                smaller(party.provider.max_private_data_size, PF_MAX_PRIVATE_DATA - 1));
}

static void describe_extensions(void)
{
    /* Without this, libdat2 passes no extended operation on. */
    if (party.ia_attributes.extension_supported == DAT_EXTENSION_NONE)
        return;
    if (advertises(DAT_IB_ATTR_IMMED_DATA)) {
        host->capability("write-data");
        host->capability("data-consumes-receive");
        host->limit("data_bits", 32);
    }
    declare_if(advertises(DAT_IB_ATTR_FETCH_AND_ADD) && advertises(DAT_IB_ATTR_CMP_AND_SWAP),
               "atomics");
    declare_if(advertises(DAT_PL_ATTR_PAGE_LIST), "page-lists");
    host->limit("max_list_pages", strtoll(named_attribute(DAT_PL_ATTR_MAX_PAGES), NULL, 10));
    declare_if(advertises(DAT_PL_ATTR_FAST_REGISTER), "fast-registration");
}

static void describe_options(void)
{
    const DAT_PROVIDER_ATTR *provider = &party.provider;
    DAT_COMPLETION_FLAGS flags = provider->completion_flags_supported;
    declare_if(provider->is_thread_safe, "dat-threads");
    declare_if(provider->is_thread_safe, "queue-threads");
    declare_if(flags & DAT_COMPLETION_UNSIGNALLED_FLAG, "dat-unsignalled");
    declare_if(flags & DAT_COMPLETION_SOLICITED_WAIT_FLAG, "dat-solicited");
    declare_if(provider->iov_ownership_on_return == DAT_IOV_CONSUMER, "dat-consumer-iov");
    declare_if(provider->ep_creator == DAT_PSP_CREATES_EP_IFASKED, "dat-provider-endpoints");
    declare_if(provider->dat_qos_supported & DAT_QOS_PREMIUM, "dat-premium-qos");
    declare_if(streams_merge(provider, DAT_EVD_DTO_FLAG | DAT_EVD_CONNECTION_FLAG),
               "dat-merged-events");
    declare_if(provider->ep_recv_info_supported > 0, "dat-receive-counts");
}

/* A provider may round a registration outwards, as long as it says so: dat_lmr_create(3DAT). */
static bool registers_exactly(struct object *pz)
{
    static _Alignas(64) char memory[256];
    struct extent wanted = {
        .memory = memory + 3, .length = 101, .privileges = DAT_MEM_PRIV_ALL_FLAG};
    struct object *lmr = NULL;
    make_lmr(NULL, pz, &wanted, DAT_VA_TYPE_VA, &lmr);
    if (!lmr)
        return false;
    object_free(lmr);
    /* One that reports less than was asked for has a fault, which cases should get to see. */
    return lmr->extent.registered_size <= wanted.length;
}

/* dat_rmr_create() may always answer that it lacks the resources, and OFA's does. */
static bool has_windows(struct object *pz)
{
    struct object *rmr = NULL;
    if (provider_table()->rmr_create_func)
        make_rmr(NULL, pz, &rmr);
    if (rmr)
        object_free(rmr);
    return rmr;
}

/* Every provider has to list these types, and yet may refuse them: dat_lmr_create(3DAT). */
static bool registers(DAT_MEM_TYPE type, DAT_REGION_DESCRIPTION description, struct object *pz)
{
    DAT_LMR_HANDLE lmr;
    struct extent got;
    DAT_RETURN result = libdat.lmr_create(
        party.ia->handle, type, description, 1, pz->handle, DAT_MEM_PRIV_ALL_FLAG, DAT_VA_TYPE_VA,
        &lmr, &got.lmr_context, &got.rmr_context, &got.registered_size, &got.registered_address);
    if (result == DAT_SUCCESS)
        libdat.lmr_free(lmr);
    return result == DAT_SUCCESS;
}

static void probe_memory_types(struct object *pz)
{
    void *page = mmap(NULL, 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED)
        return;
    static char cookie[DAT_LMR_COOKIE_SIZE] = "plugfest probe";
    DAT_REGION_DESCRIPTION shared = {.for_shared_memory = {page, &cookie}};
    declare_if(registers(DAT_MEM_TYPE_SHARED_VIRTUAL, shared, pz), "dat-shared-lmrs");

    struct extent wanted = {.memory = page, .length = 1, .privileges = DAT_MEM_PRIV_ALL_FLAG};
    struct object *parent = NULL;
    make_lmr(NULL, pz, &wanted, DAT_VA_TYPE_VA, &parent);
    if (parent) {
        DAT_REGION_DESCRIPTION layered = {.for_lmr_handle = parent->handle};
        declare_if(registers(DAT_MEM_TYPE_LMR, layered, pz), "dat-layered-lmrs");
        object_free(parent);
    }
    munmap(page, 1);
}

static bool is_supported(DAT_RETURN result)
{
    return status_of_return(result).code != PF_UNSUPPORTED;
}

/* No text says which bit of srq_watermarks_supported stands for which watermark. */
static void probe_watermarks(struct object *pz)
{
    if (!party.provider.srq_supported || party.provider.srq_watermarks_supported <= 0)
        return;
    struct object *srq = NULL;
    struct object *endpoint = NULL;
    make_srq(NULL, pz, 1, &srq);
    make_endpoint(NULL, &(struct pf_endpoint_spec){.zone = pz, .depth = 1}, &endpoint);
    declare_if(srq && is_supported(libdat.srq_set_lw(srq->handle, DAT_SRQ_LW_DEFAULT)),
               "dat-low-watermark");
    declare_if(endpoint && is_supported(libdat.ep_set_watermark(endpoint->handle, DAT_HW_DEFAULT,
                                                                DAT_HW_DEFAULT)),
               "dat-high-watermarks");
}

/* What these leave behind goes with the IA. */
static void probe(void)
{
    struct object *pz = NULL;
    make_pz(NULL, &pz);
    if (!pz)
        return;
    declare_if(registers_exactly(pz), "exact-bounds");
    declare_if(has_windows(pz), "windows");
    probe_memory_types(pz);
    probe_watermarks(pz);
}

/* The IA ends with this process: a provider that crashes in dat_ia_close still gets its cases. */
struct pf_status describe_provider(void)
{
    struct pf_status status = open_ia();
    if (failed(status))
        return status;
    host->opened(party.ia->handle);
    if (party.provider.ep_creator == DAT_PSP_CREATES_EP_ALWAYS)
        return pf_harness_error("the provider accepts only on endpoints that it makes itself "
                                "(DAT_PSP_CREATES_EP_ALWAYS), which the DAT adapter cannot drive");
    describe_provenance();
    describe_wire();
    describe_transfers();
    describe_extensions();
    describe_options();
    probe();
    return success();
}
