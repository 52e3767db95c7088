/* Faults in freeing a zone that is still in use. */
#include "impls/faults/common/tables.h"

static bool holds(const struct fault_object *zone, enum pf_kind kind)
{
    struct fault_object *member = next_held(kind, NULL);

    while (member && member->zone != zone)
        member = next_held(kind, member);
    return member != NULL;
}

static fault_status ignore_regions(struct fault_object *object)
{
    if (holds(object, PF_KIND_REGION) && !holds(object, PF_KIND_ENDPOINT))
        return 0;
    return real_destroy(object);
}

static fault_status ignore_endpoints(struct fault_object *object)
{
    if (holds(object, PF_KIND_ENDPOINT) && !holds(object, PF_KIND_REGION))
        return 0;
    return real_destroy(object);
}

static fault_status stay_busy(struct fault_object *object)
{
    fault_status status = object->note ? refusal(PF_BUSY) : real_destroy(object);

    if (status != 0 && object->kind == PF_KIND_ZONE)
        object->note = object;
    return status;
}

static fault_status free_regions_first(struct fault_object *object)
{
    for (struct fault_object *region = next_held(PF_KIND_REGION, NULL); region;
         region = next_held(PF_KIND_REGION, region))
        if (region->zone == object && region->exists && holds(object, PF_KIND_ENDPOINT))
            real_destroy(region);
    return real_destroy(object);
}

const struct pf_fault zone_faults[] = {
    {"zone-free-ignores-regions", "A zone that holds only regions can be freed.",
     HOOKS(.destroy = ignore_regions)},
    {"zone-free-ignores-endpoints", "A zone that holds an endpoint and no region can be freed.",
     HOOKS(.destroy = ignore_endpoints)},
    {"zone-stays-busy", "A zone whose free was once refused can never be freed.",
     HOOKS(.destroy = stay_busy)},
    {"refused-zone-free-kills-regions",
     "A zone's free ends its regions before it notices an endpoint and refuses.",
     HOOKS(.destroy = free_regions_first)},
    {0},
};
