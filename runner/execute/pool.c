#include "runner/execute/pool.h"

#include <stdlib.h>

#include "runner/execute/data_path.h"

enum { MOST_WAITING = 48 };

struct pool {
    const struct pair *pair;
    const struct pool_settings *settings;
    struct job *jobs;
    size_t count;
    atomic_bool path_is_gone;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool *done;
    size_t next;
    size_t awaited; /* the job that the main thread waits for */
    int workers;
};

struct worker {
    struct pool *pool;
    bool replaced;
};

static void *work(void *argument);

/* With the lock held. */
static bool add_worker(struct pool *pool)
{
    pthread_t thread;
    if (pool->next == pool->count || pthread_create(&thread, NULL, work, pool) != 0)
        return false;
    pthread_detach(thread);
    pool->workers++;
    return true;
}

static void make_room(void *context)
{
    struct worker *worker = context;
    struct pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    if (pool->workers < pool->settings->width + MOST_WAITING)
        worker->replaced = add_worker(pool);
    pthread_mutex_unlock(&pool->lock);
}

static json_t *run_job(struct worker *worker, const struct job *job)
{
    struct pool *pool = worker->pool;
    const struct case_file *file = job->file;
    if (pool->path_is_gone) {
        json_t *result =
            new_result(pool->pair, file->id, file->area, job->variant->name, job->repeat);
        result_conclude(result, "error", PATH_WAS_LOST);
        return result;
    }
    struct session_settings settings = pool->settings->session;
    /* A measurement must have the machine to itself. */
    settings.stalled = settings.seconds > 0 ? NULL : make_room;
    settings.context = worker;
    json_t *result = play(pool->pair, file, job->variant, job->repeat, &settings);
    if (result && !confirm_data_path(pool->pair, result, &pool->settings->session))
        pool->path_is_gone = true;
    return result;
}

static void *work(void *argument)
{
    struct pool *pool = argument;
    struct worker worker = {pool, false};
    pthread_mutex_lock(&pool->lock);
    while (pool->next < pool->count && !worker.replaced && !interrupted) {
        size_t index = pool->next++;
        struct job *job = &pool->jobs[index];
        pthread_mutex_unlock(&pool->lock);
        if (!job->result)
            job->result = run_job(&worker, job);
        pthread_mutex_lock(&pool->lock);
        pool->done[index] = true;
        if (index == pool->awaited)
            pthread_cond_signal(&pool->changed);
    }
    pool->workers--;
    pthread_cond_signal(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

void pool_run(const struct pair *pair, struct job *jobs, size_t count,
              const struct pool_settings *settings)
{
    struct pool pool = {pair, settings, jobs, count, .done = allocate(count * sizeof(bool))};
    pthread_mutex_init(&pool.lock, NULL);
    pthread_cond_init(&pool.changed, NULL);
    pthread_mutex_lock(&pool.lock);
    for (int i = 0; i < settings->width && (size_t)i < count; i++)
        add_worker(&pool);
    if (count && !pool.workers)
        interrupted = true;
    for (; pool.awaited < count; pool.awaited++) {
        while (!pool.done[pool.awaited] && pool.workers)
            pthread_cond_wait(&pool.changed, &pool.lock);
        struct job *job = &jobs[pool.awaited];
        pthread_mutex_unlock(&pool.lock);
        if (job->result)
            settings->finished(settings->context, job);
        pthread_mutex_lock(&pool.lock);
    }
    while (pool.workers)
        pthread_cond_wait(&pool.changed, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
    pthread_cond_destroy(&pool.changed);
    pthread_mutex_destroy(&pool.lock);
    free(pool.done);
}
