#include "core/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MOST_THREADS = 64, GRAINS_TO_A_THREAD = 4 };

typedef struct Loop {
    size_t count, grain;
    RangeWork work;
    void *context;
    atomic_size_t next;
    _Atomic uint64_t sum;
} Loop;

static void *take_part(void *argument)
{
    Loop *loop = argument;
    uint64_t sum = 0;
    for (size_t first; (first = atomic_fetch_add(&loop->next, loop->grain)) < loop->count;)
        sum += loop->work(loop->context, first, loop->count - first < loop->grain ? loop->count : first + loop->grain);
    atomic_fetch_add(&loop->sum, sum);
    return NULL;
}

uint64_t parallel_sum(const Engine *engine, size_t count, size_t grain, RangeWork work, void *context)
{
    Loop loop = {.count = count, .grain = grain, .work = work, .context = context};
    pthread_t threads[MOST_THREADS];
    int started = 0;
    while (started + 1 < engine->threads && started + 1 < MOST_THREADS &&
           (size_t)started + 1 < count / grain / GRAINS_TO_A_THREAD &&
           pthread_create(&threads[started], NULL, take_part, &loop) == 0)
        started++;
    take_part(&loop);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    return loop.sum;
}
