#include "runner/agent/crash.h"

#include <execinfo.h>
#include <signal.h>
#include <unistd.h>

#include "util/alloc.h"

enum { MOST_FRAMES = 32, OWN_FRAMES = 2 /* the handler, and the return from it */ };

static void print_stack(int signal_number)
{
    static const char heading[] = "The stack at the crash, innermost call first\n";
    void *frames[MOST_FRAMES];
    int count = backtrace(frames, MOST_FRAMES);
    if (count > OWN_FRAMES && write(STDERR_FILENO, heading, sizeof(heading) - 1) > 0)
        backtrace_symbols_fd(frames + OWN_FRAMES, count - OWN_FRAMES, STDERR_FILENO);
    /* It arrives once the handler has returned, so a core file shows the crash itself. */
    raise(signal_number);
}

void print_stack_on_crash(void)
{
    /* The first call loads the unwinder, which a process with a broken heap could not do. */
    void *frame;
    backtrace(&frame, 1);

    /* The main thread's own stack may be what has overflowed. */
    static char spare[65536];
    stack_t present_stack;
    if (sigaltstack(NULL, &present_stack) == 0 && (present_stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof(spare)}, NULL);

    static const int fatal[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
    const struct sigaction printing = {.sa_handler = print_stack,
                                       .sa_flags = SA_RESETHAND | SA_ONSTACK};
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        struct sigaction present;
        if (sigaction(fatal[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL)
            sigaction(fatal[i], &printing, NULL);
    }
}
