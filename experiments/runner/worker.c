#include "runner/worker.h"

#include <unistd.h>

#include "base/files.h"
#include "core/tables.h"
#include "solvers/solve_command.h"

enum { KEPT_TABLE_BYTES = 256 << 20 };

/* Its fields that are not numbers follow it, each as a byte that says whether it is there, and then a text. */
typedef struct Packet {
    size_t size;
    ErrorKind kind;
    Run run;
} Packet;

static bool is_pointer(const RunField *field)
{
    return field->type >= FIELD_Text;
}

void run_pack(GByteArray *bytes, const Run *run, ErrorKind kind)
{
    guint start = bytes->len;
    g_byte_array_set_size(bytes, start + sizeof(Packet));
    FOR_RUN_FIELDS (field) {
        if (!is_pointer(field))
            continue;
        g_autofree char *text = run_field_text(run, field);
        g_byte_array_append(bytes, &(guint8){text != NULL}, 1);
        g_byte_array_append(bytes, (const guint8 *)text, text ? (guint)strlen(text) + 1 : 0);
    }
    Packet packet = {bytes->len - start, kind, *run};
    memcpy(bytes->data + start, &packet, sizeof packet);
}

size_t run_unpack(const uint8_t *bytes, size_t size, Run *run, ErrorKind *kind)
{
    Packet packet;
    if (size < sizeof packet)
        return 0;
    memcpy(&packet, bytes, sizeof packet);
    if (size < packet.size)
        return 0;
    *run = packet.run;
    *kind = packet.kind;
    const char *next = (const char *)bytes + sizeof packet;
    FOR_RUN_FIELDS (field) {
        if (!is_pointer(field))
            continue;
        const char *text = *next++ ? next : NULL;
        run_field_parse(run, field, text);
        next += text ? strlen(text) + 1 : 0;
    }
    return packet.size;
}

static void note_start(void *slot)
{
    ((Slot *)slot)->search_started = clock_seconds();
}

_Noreturn void worker_main(Schedule *schedule, Limits limits, Shared *shared, Slot *slot, int out)
{
    const Plan *plan = schedule->plan;
    Engine *engine = plan->instances->engine;
    engine->threads = 1;
    engine->progress = NULL;
    ProblemLoader loader = {.engine = engine, .domain = plan->domain};
    SolveOptions options = {.limits = limits, .on_start = note_start, .context = slot};
    GByteArray *bytes = g_byte_array_new();
    for (int64_t index; (index = shared->next++) < plan_runs(plan);) {
        RunKey key = schedule_at(schedule, index);
        if (schedule_is_done(schedule, key))
            continue;
        slot->index = index;
        g_auto(Run) run;
        Error error = {0};
        const Instance *instance = instance_at(plan->instances, key.instance);
        const PlanConfig *planned = plan_config(plan, key.config);
        if (!measure_run(&loader, instance, planned, key.repeat, &options, &run, &error)) {
            run.status = SL_BAD_INPUT;
            run.message = g_strdup(error.message);
        }
        slot->search_started = 0;
        run.key = key;
        g_autoptr(GError) cause = NULL;
        if (!count_instructions(NULL, &loader, instance, planned, &limits, &run, &cause)) {
            run.status = SL_BAD_INPUT;
            run.message = g_strdup(cause->message);
            error.kind = ERROR_MACHINE;
        }
        run_pack(g_byte_array_set_size(bytes, 0), &run, error.kind);
        if (!write_all(out, bytes->data, bytes->len))
            _exit(EXIT_MACHINE);
        slot->index = -1;
        tables_trim(engine, KEPT_TABLE_BYTES);
    }
    _exit(EXIT_DONE);
}
