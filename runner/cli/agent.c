/* plugfest agent, and the party that an agent executes. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "runner/agent/agent.h"
#include "runner/agent/party.h"
#include "runner/agent/peers.h"
#include "runner/cli/suite.h"
#include "runner/execute/station.h"
#include "util/clock.h"

static const struct usage usage = {
    "agent [--profile FILE [OPTIONS]]",
    "Runs one side of each case for a runner, which starts it and speaks to it on standard input "
    "and\n"
    "output. With a profile it serves only that, within limits, and refuses every other\n"
    "implementation and option.",
    "  In ~/.ssh/authorized_keys, for an organiser who gets no shell:\n"
    "  restrict,command=\"plugfest agent --profile /etc/plugfest/card.yaml\" ssh-ed25519 AAAA...\n",
};

struct limit_options {
    const char *memory, *parties, *seconds, *peers;
};

static struct limits read_limits(struct reading *reading, const struct limit_options *given,
                                 bool has_profile)
{
    if (!has_profile && (given->memory || given->parties || given->seconds || given->peers))
        complain_about(reading, NULL, "--memory, --parties, --seconds and --peers need --profile");
    if (given->peers && !peers_are_valid(given->peers))
        complain_about(reading, NULL,
                       "--peers must be 'any', or networks such as 10.1.0.0/16,fd00::/64, not '%s'",
                       given->peers);
    /* A party of ofi_rxm takes over 100 MiB, and a run may have a hundred that wait. */
    double half = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE) / 2 / (1 << 20);
    double mib = read_number_option(reading, "--memory", given->memory, half, 16, 1 << 30);
    int parties = given->parties
                      ? read_count_option(reading, "--parties", given->parties, MOST_CHILDREN)
                      : 256;
    double seconds = read_number_option(reading, "--seconds", given->seconds, 900, 0.01, 1e7);
    return (struct limits){(size_t)mib << 20, (size_t)parties, seconds * time_scale(),
                           given->peers};
}

int agent_command(int count, char **arguments)
{
    struct reading reading = {0};
    const char *profile = NULL;
    struct limit_options given = {0};
    const struct flag flags[] = {
        {"profile", "FILE", "serve only this", .text = &profile},
        {"memory", "MIB", "of all parties together (half the machine's)", .text = &given.memory},
        {"parties", "N", "that run at once (256)", .text = &given.parties},
        {"seconds", "N", "of a party's life, and of silence (900)", .text = &given.seconds},
        {"peers", "NETWORKS", "where parties may connect (the subnet of addr)",
         .text = &given.peers},
        {0},
    };
    read_arguments(&reading, count, arguments, &usage, flags, NULL);
    struct limits limits = read_limits(&reading, &given, profile);
    json_t *only = NULL;
    if (profile) {
        struct suite suite;
        suite_load(&suite, &reading, NULL, NULL);
        const struct impl *impl = impl_load(&suite.catalog, &reading, profile);
        only = impl ? impl_for_agent(impl) : NULL;
        suite_release(&suite);
    }
    int status = reading.problems.count ? STATUS_BAD_INPUT : agent_serve(only, &limits);
    json_decref(only);
    return finish_command(&reading, status);
}

int party_command(int count, char **arguments)
{
    if (count != 3) {
        fputs("plugfest: only an agent starts a party\n", stderr);
        return STATUS_BAD_INPUT;
    }
    party_serve((int)strtol(arguments[1], NULL, 10), (int)strtol(arguments[2], NULL, 10));
}
