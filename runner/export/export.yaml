# What every exported program is made of, whatever its API. docs/export.md explains the keys.
format: 1

headers:
  errno.h: errno
  fcntl.h: fcntl
  dlfcn.h: dlopen
  netdb.h: getaddrinfo
  pthread.h: pthread_*
  poll.h: poll
  stdbool.h: bool true false
  stdio.h: ""
  stdlib.h: ""
  string.h: ""
  stddef.h: offsetof
  sys/mman.h: mmap munmap madvise memfd_create shm_unlink
  sys/prctl.h: ""
  sys/socket.h: socket
  sys/wait.h: ""
  time.h: clock_gettime timer_create
  unistd.h: ""

basics:
  PARTIES me: |
    enum { ${parties}PARTIES };
  SECONDS FAULT SOUND UNTESTED: |
    #if USES(WAIT_UNTIL wind_watchdog idle read_many)
    enum { SOUND = 0, FAULT = 1, UNTESTED = 3, SECONDS = ${seconds} /* that a wait may take */ };
    #else
    enum { SOUND = 0, FAULT = 1, UNTESTED = 3 };
    #endif
  finish: |
    #define finish(verdict, ...) (dprintf(1, #verdict ": " __VA_ARGS__), _exit(64 + verdict))
  NEED: |
    #define NEED(condition) ((condition) ? (void)0 : finish(UNTESTED, "line %d failed\n", __LINE__))
  WAIT_UNTIL: |
    #define WAIT_UNTIL(it) for (int polls = SECONDS * 4000; !(it) && polls--;) progress()
  AWAIT: |
    #define AWAIT(lookup) ({ WAIT_UNTIL(lookup); lookup; })
  REQUEST ESTABLISHED REJECTED ENDED ASYNC: |
    enum { REQUEST, ESTABLISHED, REJECTED, ENDED, ASYNC }; /* the kinds of events */
  wind_watchdog: |
    /* It ends the process whose call hangs, with the one signal that the call cannot block. */
    static void wind_watchdog(void)
    {
        static struct sigevent killing = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
        static timer_t timer;
        static int made;
        made = made || timer_create(CLOCK_MONOTONIC, &killing, &timer) == 0;
        timer_settime(timer, 0, &(struct itimerspec){.it_value = {2 * SECONDS + 1}}, NULL);
    }

parts:
  play me shared result started found event_found signal_after_turn saved_bytes: |
    #if USES(PARTIES)
    static int me; /* each party is a process, and has its own variables but for `shared` */
    #endif
    ${variables}
    #if USES(result)
    static long result;
    #endif
    #if USES(started)
    static double started;
    #endif
    #if USES(found)
    static struct completion *found;
    #endif
    #if USES(event_found)
    static struct event *event_found;
    #endif
    #if USES(saved_bytes)
    static char *saved_bytes;
    #endif
    #if USES(signal_after_turn)
    static int signal_after_turn;
    #endif
    #if USES(shared)
    static struct {
        _Atomic int turns_over;
        ${shared}
    } *shared;
    #endif
  progress: |
    static void progress(void)
    {
        ${reading}
        ${alarm}
        usleep(250);
    }
  turn: |
    /* Ends the turn before. True for the party whose turn is next, once that has come. */
    static int turn(int party)
    {
        static int turns, last = -1;
        if (last == me)
            shared->turns_over = turns;
    #if USES(signal_after_turn)
        if (signal_after_turn)
            raise(signal_after_turn);
        signal_after_turn = 0;
    #endif
        for (int mine = 0; party == me && !mine; progress())
            mine = shared->turns_over == turns;
        turns++;
        return (last = party) == me;
    }
  now: |
    static double now(void)
    {
        struct timespec time;
        clock_gettime(CLOCK_MONOTONIC, &time);
        return time.tv_sec + time.tv_nsec / 1e9;
    }
  idle: |
    #define idle(seconds) for (int polls = (seconds) * 4000; polls--;) progress()
  completion_of: |
    static struct completion *completion_of(void *context)
    {
        for (struct completion *each = completions; each < completions_end; each++)
            if (each->context == context)
                return each;
        return NULL;
    }
  wait_for: |
    #define wait_for(context) AWAIT(completion_of(context))
  succeeds: |
    #define succeeds(context) (wait_for(context) && completion_of(context)->status == 0)
  overtakes: |
    static bool overtakes(void *later, void *earlier)
    {
        return wait_for(later) && wait_for(earlier) &&
                completion_of(later) < completion_of(earlier);
    }
  forget: |
    /* For a context that is used again. */
    static void forget(void *context)
    {
        while (completion_of(context))
            completion_of(context)->context = NULL;
    }
  completion_on: |
    static struct completion *completion_on(void *queue, int nth)
    {
        for (struct completion *each = completions; each < completions_end; each++)
            if (each->queue == queue && --nth == 0)
                return each;
        return NULL;
    }
  count_completions: |
    static int count_completions(void *context)
    {
        int count = 0;
        for (struct completion *each = completions; each < completions_end; each++)
            count += each->context == context;
        return count;
    }
  event_of: |
    static struct event *event_of(int kind, int nth)
    {
        for (struct event *each = events_seen; each < events_end; each++)
            if (each->kind == kind && --nth == 0)
                return each;
        return NULL;
    }
  wait_for_event: |
    #define wait_for_event(kind, nth) AWAIT(event_of(kind, nth))
  new_buffer: |
    /* It starts `offset` bytes into a page, and the bytes around it are 0xdb. */
    static char *new_buffer(size_t size, size_t offset, int fill)
    {
        size_t page = ${page}, all = offset + size + 3 * page;
        return memset((char *)memset(valloc(all), 0xdb, all) + page + offset, fill, size);
    }
  pattern: |
    #define pattern(seed, at) (char)(1 + ((seed) * 37 + (at) + (at) / 199) % 199)
  fill_pattern: |
    static void fill_pattern(char *bytes, size_t seed, size_t size)
    {
        for (size_t at = 0; at < size; at++)
            bytes[at] = pattern(seed, at);
    }
  has_pattern: |
    static bool has_pattern(const char *bytes, size_t seed, size_t from, size_t size)
    {
        while (size && bytes[size - 1] == pattern(seed, from + size - 1))
            size--;
        return size == 0;
    }
  fill_words: |
    static void fill_words(char *bytes, uint64_t word, size_t size)
    {
        for (size_t at = 0; at < size; at++)
            bytes[at] = ((char *)&word)[at % sizeof word];
    }
  is_all: |
    #define is_all(bytes, byte, size) \
        (*(bytes) == (char)(byte) && memcmp(bytes, (bytes) + 1, (size) - 1) == 0)
  has_run: |
    static bool has_run(const char *bytes, int byte, size_t size)
    {
        char run[8];
        return memmem(bytes, size, memset(run, byte, sizeof run), size < 8 ? size : 8);
    }
  copy_of: |
    /* From the end, where late data would still be missing. */
    static char *copy_of(const char *bytes, size_t size)
    {
        char *copy = calloc(1, size + 1);
        while (size--)
            copy[size] = bytes[size];
        return copy;
    }
  new_pages: |
    #define new_pages(at, size, flags) \
        mmap(at, size, PROT_READ | PROT_WRITE, MAP_ANONYMOUS | (flags), -1, 0)
  fork_idle_child: |
    static void fork_idle_child(void)
    {
        if (fork() != 0)
            return;
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        closefrom(0);
        for (;;)
            pause();
    }
  address_of: |
    static struct sockaddr *address_of(const char *host, const char *port)
    {
        struct addrinfo hints = {.ai_flags = AI_NUMERICHOST}, *answer;
        NEED(getaddrinfo(host, port, &hints, &answer) == 0);
        return answer->ai_addr;
    }
  seed_fault: |
    /* The fault is one of plugfest's seeded ones. Run with SEEDED=no to do without it. */
    static void seed_fault(const char *how, const char *name, void *first, void *second)
    {
        if (getenv("SEEDED") && strcmp(getenv("SEEDED"), "no") == 0)
            return;
        void *module = dlopen(${fault-module}, RTLD_NOW);
        bool (*seed)(const char *, void *, void *) = module ? dlsym(module, how) : NULL;
        NEED(seed && seed(name, first, second));
    }

watch: |
  if (me == ${party} && !${copy} && ${found})
      ${copy} = copy_of(${from}, ${size});

remap:
  replace: |-
    saved_bytes = copy_of(${pages}, ${size});
    memcpy(new_pages(${pages}, ${size}, MAP_PRIVATE | MAP_FIXED), saved_bytes, ${size});
  share: |-
    saved_bytes = copy_of(${pages}, ${size});
    memcpy(new_pages(${pages}, ${size}, MAP_SHARED | MAP_FIXED), saved_bytes, ${size});
  unmap: |-
    saved_bytes = copy_of(${pages}, ${size});
    munmap(${pages}, ${size});
    memcpy(new_pages(${pages}, ${size}, MAP_PRIVATE | MAP_FIXED), saved_bytes, ${size});
  discard: |-
    saved_bytes = copy_of(${pages}, ${size});
    madvise(${pages}, ${size}, MADV_DONTNEED);
    memcpy(${pages}, saved_bytes, ${size});
  move: |-
    saved_bytes = copy_of(${pages}, ${size});
    mremap(${pages}, ${size}, ${size}, MREMAP_MAYMOVE | MREMAP_FIXED,
            new_pages(NULL, ${size}, MAP_PRIVATE));
    memcpy(new_pages(${pages}, ${size}, MAP_PRIVATE | MAP_FIXED), saved_bytes, ${size});

start-up: |
  /* The libraries read these as they are loaded. */
  if (!getenv("STARTED_ANEW")) {
      ${settings}
      setenv("STARTED_ANEW", "yes", 1);
      execv("/proc/self/exe", argv);
  }

# These come behind play().
last:
  meet: |
    /* ${near} listens at its address, and ${far} connects to that. */
    static int meet(bool listens, const char *host, const char *port)
    {
        struct addrinfo hints = {.ai_socktype = SOCK_STREAM}, *place;
        int link = getaddrinfo(host, port, &hints, &place)
                ? -1 : socket(place->ai_family, SOCK_STREAM, 0);
        setsockopt(link, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
        if (link >= 0 && listens)
            return bind(link, place->ai_addr, place->ai_addrlen) || listen(link, 1)
                    ? -1 : accept(link, NULL, NULL);
        for (int tries = 600; link >= 0 && tries--; usleep(100000))
            if (connect(link, place->ai_addr, place->ai_addrlen) == 0)
                return link;
        return -1;
    }
  relay: |
    /* Keeps `shared` the same on both hosts, until one of them has the verdict. */
    static int relay(int link)
    {
        struct { int verdict; __typeof__(*shared) state; } message;
        for (int told = 0, status;;) {
            bool ended = waitpid(-1, &status, WNOHANG) > 0;
    #if USES(signal_after_turn)
            ended = ended && WTERMSIG(status) != SIGKILL; /* as play() has it */
    #endif
            if (ended || shared->turns_over > told) {
                told = shared->turns_over;
                message.verdict = !ended ? -1
                        : WEXITSTATUS(status) >= 64 ? WEXITSTATUS(status) - 64 : FAULT;
                if (ended && WEXITSTATUS(status) < 64)
                    puts(${breakdown});
                message.state = *shared;
                message.state.turns_over = told;
                send(link, &message, sizeof message, MSG_NOSIGNAL);
            } else if (poll(&(struct pollfd){link, POLLIN}, 1, 1) > 0) {
                if (recv(link, &message, sizeof message, MSG_WAITALL) != sizeof message)
                    return UNTESTED;
                told = message.state.turns_over;
                message.state.turns_over = shared->turns_over;
                *shared = message.state;
                shared->turns_over = told; /* last, since it lets a process go on */
            } else {
                continue;
            }
            if (message.verdict >= 0)
                return message.verdict;
        }
    }

# For a program whose fault is a call that never returns.
alarm: wind_watchdog();

breakdowns:
  crash: '"FAULT: a process has crashed"'
  hang: >-
    WTERMSIG(status) == SIGKILL ? "FAULT: a call has not returned" : "FAULT: a process has crashed"

main: |
  int main(${arguments})
  {
      int status${children};
      ${start-up}
  #if USES(turn)
      shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
      for (me = 0; me < PARTIES; me++)
          if (${fork} == 0) {
              prctl(PR_SET_PDEATHSIG, SIGKILL);
              ${alarm}
              for (play();;)
                  progress();
          }
  #else
      if (${fork} == 0) {
          prctl(PR_SET_PDEATHSIG, SIGKILL);
          ${alarm}
          play();
      }
  #endif
      wait(&status);
  #if USES(signal_after_turn)
      if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) /* as play() has it */
          wait(&status);
  #endif
      ${litter}
      if (WIFEXITED(status) && WEXITSTATUS(status) >= 64)
          return WEXITSTATUS(status) - 64;
      puts(${breakdown});
      return FAULT;
  }

main-on-two-hosts: |
  int main(${arguments})
  {
      static const int sides[PARTIES] = {${sides}};
      int side = argc > 1 && strcmp(argv[1], ${near}) != 0, link = -1${children};
      ${start-up}
      if (argc > 1 && (argc < 3 || (side && strcmp(argv[1], ${far}) != 0))) {
          printf("Usage: %s [%s|%s ADDRESS [PORT]]\n", argv[0], ${near}, ${far});
          return UNTESTED;
      }
      if (argc > 1 && (link = meet(!side, argv[2], argc > 3 ? argv[3] : "18515")) < 0) {
          perror(argv[2]);
          return UNTESTED;
      }
      shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
      for (me = 0; me < PARTIES; me++) {
          if ((link < 0 || sides[me] == side) && ${fork} == 0) {
              prctl(PR_SET_PDEATHSIG, SIGKILL);
              ${alarm}
              for (play();;)
                  progress();
          }
      }
      int verdict = relay(link);
      ${litter}
      return verdict;
  }
