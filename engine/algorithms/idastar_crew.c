#include "algorithms/idastar_crew.h"

#include <float.h>

/* A sweep gives up past FREE_NODES and an eighth of the nodes counted so far: the walk might find a goal much sooner.
 * It does so too when its stack passes STACK_BYTES, where the walk needs one path. */
enum { FREE_NODES = 1 << 12, STACK_BYTES = 8 << 20, CACHE_LINES = 128 };

/* A worker has its own Search, Budget and Engine, since none of those may be shared. */
typedef struct Worker {
    Engine engine;
    Search search;
    Idastar run;
    Buffer nodes;
    Crew *crew;
    size_t chore;
    atomic_bool cancelled;
    pthread_t thread;
    char apart[CACHE_LINES];
} Worker;

static bool ask_the_engine(Engine *own, size_t bytes)
{
    Crew *crew = own->context;
    Engine *engine = crew->search->budget.engine;
    pthread_mutex_lock(&crew->lock);
    bool granted = !engine->may_allocate || engine->may_allocate(engine, bytes);
    pthread_mutex_unlock(&crew->lock);
    return granted;
}

static bool hire(Crew *crew)
{
    Budget *budget = &crew->search->budget;
    if (!(crew->workers = budget_zeroed(budget, (size_t)crew->size * sizeof(Worker))))
        return false;
    pthread_mutex_init(&crew->lock, NULL);
    size_t share = (budget->limit - budget->used) / 2 / (size_t)crew->size;
    budget->limit -= share * (size_t)crew->size;
    for (Worker *worker = crew->workers; worker < crew->workers + crew->size; worker++) {
        worker->engine = (Engine){.may_allocate = ask_the_engine, .context = crew};
        worker->search = *crew->search;
        worker->search.budget = (Budget){.engine = &worker->engine, .limit = share};
        /* Only a search with a time limit polls now and then, and polling is how a worker learns that it may stop. */
        if (worker->search.limits.seconds <= 0)
            worker->search.limits.seconds = DBL_MAX;
        worker->run.cancelled = &worker->cancelled;
        worker->crew = crew;
    }
    return true;
}

void crew_release(Crew *crew)
{
    if (!crew->workers)
        return;
    Budget *budget = &crew->search->budget;
    for (Worker *worker = crew->workers; worker < crew->workers + crew->size; worker++) {
        Budget *own = &worker->search.budget;
        buffer_release(own, &worker->nodes);
        buffer_release(own, &worker->run.trail.frames);
        path_set_release(own, &worker->run.path);
        budget->limit += own->limit;
        budget->peak += own->peak;
        budget->engine->live_blocks += worker->engine.live_blocks;
    }
    pthread_mutex_destroy(&crew->lock);
    budget_free(budget, crew->workers, (size_t)crew->size * sizeof(Worker));
}

/* Puts the stretch's subtrees on the worker's stack, and counts its split branches. */
static sl_status plant_stretch(Worker *worker, Stretch stretch, size_t *count)
{
    const Sweeper *sweeper = worker->crew->sweeper;
    Counts *counts = &worker->run.counts;
    for (uint32_t number = stretch.first; number != stretch.end;) {
        Branch *branch = tree_branch(worker->crew->tree, number);
        number = branch->next;
        counts->generated += branch->generated;
        counts->expanded += branch->split;
        counts_note_open(counts, branch->depth + 1);
        if (branch->goal)
            return SL_SOLVED;
        if (branch->split)
            continue;
        if (!buffer_reserve(&worker->search.budget, &worker->nodes, (*count + 1) * sweeper->node_bytes))
            return SL_OUT_OF_MEMORY;
        sweeper->plant(sweeper->context, branch_state(branch), &branch->node,
                       (char *)worker->nodes.data + (*count)++ * sweeper->node_bytes);
    }
    return SEARCHING;
}

static sl_status sweep_in_batches(Worker *worker, Stretch stretch)
{
    const Sweeper *sweeper = worker->crew->sweeper;
    const size_t bytes = sweeper->node_bytes, room = sweeper->most_moves * SWEEP_BATCH + 8;
    size_t count = 0;
    sl_status status = plant_stretch(worker, stretch, &count);
    while (status == SEARCHING && count > 0) {
        size_t batch = count < SWEEP_BATCH ? count : SWEEP_BATCH;
        count -= batch;
        if (count * bytes > STACK_BYTES)
            return SL_NODE_LIMIT;
        if (!buffer_reserve(&worker->search.budget, &worker->nodes, (count + room) * bytes))
            return SL_OUT_OF_MEMORY;
        size_t made =
            sweeper->expand(sweeper->context, &worker->run, (char *)worker->nodes.data + count * bytes, batch);
        if (made == SWEEP_GOAL)
            return SL_SOLVED;
        count += made;
        worker->run.counts.expanded += batch;
        status = idastar_poll(&worker->search, &worker->run);
    }
    return status;
}

static uint64_t nodes_left(const Crew *crew)
{
    uint64_t limit = crew->search->limits.nodes;
    return limit ? limit - crew->run->counts.expanded : UINT64_MAX - 1;
}

static void begin_chore(Crew *crew, Worker *worker)
{
    uint64_t risked = FREE_NODES + crew->run->counts.expanded / 8, left = nodes_left(crew);
    worker->chore = crew->taken++;
    worker->search.limits.nodes = (risked < left ? risked : left) + 1;
    worker->search.next_poll = 0;
    worker->run.limit = crew->run->limit;
    worker->run.next_limit = crew->run->next_limit;
    worker->run.counts = (Counts){0};
    atomic_store(&worker->cancelled, false);
}

/* Counts the finished chores at the front, and calls off those after one that cannot be counted. */
static void settle(Crew *crew)
{
    Counts *counts = &crew->run->counts;
    while (crew->settled < crew->stop && crew->chores[crew->settled].done) {
        Chore *chore = &crew->chores[crew->settled];
        if (chore->status == SEARCHING && chore->counts.expanded > nodes_left(crew))
            chore->status = SL_NODE_LIMIT;
        if (chore->status != SEARCHING) {
            crew->stop = crew->settled;
            break;
        }
        counts->expanded += chore->counts.expanded;
        counts->generated += chore->counts.generated;
        counts_note_open(counts, chore->counts.peak_open);
        crew->settled++;
    }
    for (int i = 0; i < crew->size; i++)
        if (crew->workers[i].chore >= crew->stop)
            atomic_store(&crew->workers[i].cancelled, true);
}

static void end_chore(Crew *crew, const Worker *worker, sl_status status)
{
    if (status == SL_NOT_FOUND)
        return;
    Chore *chore = &crew->chores[worker->chore];
    *chore = (Chore){chore->stretch, true, status, worker->run.counts};
    if (worker->run.next_limit < crew->run->next_limit)
        crew->run->next_limit = worker->run.next_limit;
    if (status != SEARCHING && worker->chore < crew->stop)
        crew->stop = worker->chore;
    settle(crew);
}

static void *work(void *argument)
{
    Worker *worker = argument;
    Crew *crew = worker->crew;
    pthread_mutex_lock(&crew->lock);
    while (crew->taken < crew->stop) {
        if (crew->chores[crew->taken].done) {
            crew->taken++;
            continue;
        }
        begin_chore(crew, worker);
        Stretch stretch = crew->chores[worker->chore].stretch;
        pthread_mutex_unlock(&crew->lock);
        uint32_t reached;
        sl_status status = crew->sweeper
                               ? sweep_in_batches(worker, stretch)
                               : tree_walk(crew->tree, &worker->search, &worker->run, crew->walk, stretch, &reached);
        pthread_mutex_lock(&crew->lock);
        end_chore(crew, worker, status);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

bool crew_sweep(Crew *crew, Chore *chores, size_t count, bool together, size_t *settled)
{
    if (!crew->workers && !hire(crew))
        return false;
    crew->chores = chores;
    crew->settled = crew->taken = *settled;
    crew->stop = count;
    settle(crew);
    /* Where the system has no more threads to give, those that did start do it all. */
    int started = 1;
    while (together && started < crew->size && (size_t)started < count - *settled &&
           pthread_create(&crew->workers[started].thread, NULL, work, &crew->workers[started]) == 0)
        started++;
    work(crew->workers);
    while (--started > 0)
        pthread_join(crew->workers[started].thread, NULL);
    *settled = crew->settled;
    return true;
}
