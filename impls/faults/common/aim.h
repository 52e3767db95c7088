/*
 * One mistake, made in one kind of operation or call. The row of the fault says which:
 *
 *     {"NAME", "...", HOOKS(.completion = report_failure, AIM(SEND, .spared = 1))},
 *
 * Each strikes_*() that fits counts toward `spared`, so a hook asks once.
 */
#ifndef PLUGFEST_FAULTS_COMMON_AIM_H
#define PLUGFEST_FAULTS_COMMON_AIM_H

#include "impls/faults/common/tools.h"

/* FETCH_ADD stands for every atomic, and REMOTE_WRITE for a write with immediate data. */
#define AIM(...) .aim = {.opcode = PF_OP_##__VA_ARGS__}
/* The return value, or the event, that is struck. An event that is `given` as 0 is dropped. */
#define RETURNS(...) .aim = {.due = __VA_ARGS__}

bool strikes_post(const struct fault_post *post);
/* Only a success. */
bool strikes_completion(const struct fault_completion *completion);
/* Whether the party has more than the one endpoint with which the runner tries a pair. */
bool has_several_endpoints(void);
bool strikes_object(enum pf_kind kind);
/* What a call returns under the fault, given what it is `due` to and what it would have. */
fault_status misreported(fault_status due, fault_status status);

#endif
