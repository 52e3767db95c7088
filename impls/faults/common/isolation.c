/*
 * Misbehaviour of the process, not of the API, for the tests of plugfest's own isolation. Each
 * strikes as a write with immediate data is posted, and leaves everything else alone. No case
 * catches these: selfcheck knows them by the start of their names.
 */
#include "impls/faults/common/tables.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* Long enough that only the runner can have ended it, and not for ever if the runner fails to. */
enum { STUCK_SECONDS = 600 };

static bool strikes(const struct fault_post *post)
{
    return post->opcode == PF_OP_WRITE && post->has_data;
}

static void get_stuck(void)
{
    sigset_t all;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    sleep(STUCK_SECONDS);
    _exit(EXIT_FAILURE);
}

static fault_status crash(struct fault_post *post)
{
    if (strikes(post)) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        raise(SIGSEGV);
    }
    return real_post(post);
}

static fault_status leave(struct fault_post *post)
{
    if (strikes(post))
        exit(EXIT_SUCCESS);
    return real_post(post);
}

static fault_status hang(struct fault_post *post)
{
    if (strikes(post))
        get_stuck();
    return real_post(post);
}

static fault_status stop(struct fault_post *post)
{
    if (strikes(post))
        raise(SIGSTOP);
    return real_post(post);
}

static void print_noise(FILE *stream)
{
    static const char noise[] = "not ok 1 - noise\nok 2 # TODO noise\n1..1\nBail out! noise\n"
                                "  ---\n  ...\n{\"event\": \"noise\"}\n]]></testcase>\n"
                                "\xff\xfe\xc3\x28 \x1b[2J \0 no end of line";

    fwrite(noise, 1, sizeof(noise) - 1, stream);
    fflush(stream);
}

static fault_status make_noise(struct fault_post *post)
{
    if (strikes(post)) {
        print_noise(stdout);
        print_noise(stderr);
    }
    return real_post(post);
}

static fault_status flood(struct fault_post *post)
{
    for (int line = 0; strikes(post) && line < 8192; line++) {
        fprintf(stdout, "not ok %-1016d\n", line);
        fprintf(stderr, "not ok %-1016d\n", line);
    }
    fflush(stdout);
    return real_post(post);
}

/* The child keeps every descriptor, so whoever waits for a pipe to close waits for it. */
static void leave_child(bool detached)
{
    int ready[2];
    char byte;

    if (pipe(ready) != 0)
        abort();
    if (fork() == 0) {
        if (detached && (setsid() < 0 || fork() != 0))
            _exit(EXIT_SUCCESS);
        dprintf(STDOUT_FILENO, "lingering as %d\n", (int)getpid());
        close(ready[1]);
        get_stuck();
    }
    close(ready[1]);
    while (read(ready[0], &byte, 1) < 0)
        continue;
    close(ready[0]);
}

static fault_status fork_child(struct fault_post *post)
{
    if (strikes(post))
        leave_child(false);
    return real_post(post);
}

static fault_status fork_daemon(struct fault_post *post)
{
    if (strikes(post))
        leave_child(true);
    return real_post(post);
}

const struct pf_fault isolation_faults[] = {
    {"isolation-crash", "A write with data raises SIGSEGV.", HOOKS(.post = crash)},
    {"isolation-exit", "A write with data calls exit(0).", HOOKS(.post = leave)},
    {"isolation-hang", "A write with data never returns, and blocks every signal that it can.",
     HOOKS(.post = hang)},
    {"isolation-stop", "A write with data stops the process.", HOOKS(.post = stop)},
    {"isolation-noise", "A write with data prints TAP, JSON, XML and bytes that are no UTF-8.",
     HOOKS(.post = make_noise)},
    {"isolation-flood", "A write with data prints 8 MiB each to stdout and stderr.",
     HOOKS(.post = flood)},
    {"isolation-child", "A write with data forks a child that stays.", HOOKS(.post = fork_child)},
    {"isolation-daemon", "A write with data forks a child that stays, in a session of its own.",
     HOOKS(.post = fork_daemon)},
    {0},
};
