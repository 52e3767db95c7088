/* plugfest agent, and the party that an agent executes. */
#include <stdio.h>
#include <stdlib.h>

#include "runner/agent/agent.h"
#include "runner/agent/party.h"
#include "runner/cli/suite.h"
#include "runner/execute/station.h"

static const struct usage usage = {
    "agent [--profile FILE]",
    "Runs one side of each case for a runner, which starts it and speaks to it on standard input "
    "and\n"
    "output. With a profile it serves only that, and refuses every other implementation and "
    "option.",
    "  In ~/.ssh/authorized_keys, for an organiser who gets no shell:\n"
    "  restrict,command=\"plugfest agent --profile /etc/plugfest/card.yaml\" ssh-ed25519 AAAA...\n",
};

int agent_command(int count, char **arguments)
{
    struct reading reading = {0};
    const char *profile = NULL;
    const struct flag flags[] = {{"profile", "FILE", "serve only this", .text = &profile}, {0}};
    read_arguments(&reading, count, arguments, &usage, flags, NULL);
    json_t *only = NULL;
    if (profile) {
        struct suite suite;
        suite_load(&suite, &reading, NULL, NULL);
        const struct impl *impl = impl_load(&suite.catalog, &reading, profile);
        only = impl ? impl_for_agent(impl) : NULL;
        suite_release(&suite);
    }
    int status = reading.problems.count ? STATUS_BAD_INPUT : agent_serve(only);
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
