#include "base/machine.h"
#include "cli/command.h"
#include "serve/server.h"

enum { DEFAULT_PORT = 8080, DEFAULT_JOBS = 32, JOBS_MAX = 256, DEFAULT_SECONDS = 10, DEFAULT_BYTES_MAX = 1 << 30 };

static char *port_text, *host, **allowed, *jobs_text, *time_limit, *memory_limit;

static const GOptionEntry options[] = {
    {"port", 0, 0, G_OPTION_ARG_FILENAME, &port_text, "0 takes any free one (default: 8080)", "N"},
    {"host", 0, 0, G_OPTION_ARG_FILENAME, &host, "the address to listen on (default: 127.0.0.1)", "ADDRESS"},
    {"allow-host", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &allowed, "a name that clients may call it by; repeatable",
     "NAME"},
    {"jobs", 'j', 0, G_OPTION_ARG_FILENAME, &jobs_text, "solves at once; past them the answer is 503 (default: 32)",
     "N"},
    {"time-limit", 0, 0, G_OPTION_ARG_FILENAME, &time_limit, "of one solve (default: 10s)", "TIME"},
    {"memory-limit", 0, 0, G_OPTION_ARG_FILENAME, &memory_limit,
     "of one solve (default: what lets all the jobs fit, up to 1GiB)", "SIZE"},
    {0}};

static bool run(G_GNUC_UNUSED char **arguments, GError **error)
{
    int64_t port = DEFAULT_PORT, jobs = DEFAULT_JOBS;
    if (!flag_whole("--port", port_text, 0, G_MAXUINT16, &port, error) ||
        !flag_whole("-j", jobs_text, 1, JOBS_MAX, &jobs, error))
        return false;
    Limits limits = {.seconds = DEFAULT_SECONDS, .bytes = MIN(machine_memory_share((int)jobs), DEFAULT_BYTES_MAX)};
    if (!flag_seconds("--time-limit", time_limit, &limits.seconds, error) ||
        !flag_bytes("--memory-limit", memory_limit, &limits.bytes, error))
        return false;
    if (limits.seconds == 0 || limits.bytes == 0)
        return refuse(error, "a server's limits cannot be `none`");
    g_autoptr(GInetAddress) address =
        g_inet_address_new_from_string(host && !g_str_equal(host, "localhost") ? host : "127.0.0.1");
    if (!address)
        return refuse(error, "--host must be an IP address, such as 127.0.0.1 or 0.0.0.0; not \"%.80s\"", host);
    return serve(&(ServerOptions){database_path(), limits, address, (const char *const *)allowed, (int)port, (int)jobs},
                 error);
}

const Command serve_command = {
    .name = "serve",
    .arguments = "",
    .summary = "serve the explorer page and POST /solve",
    .details = "The page steps through searches side by side, and opens the database's reports.\n\n"
               "  curl localhost:8080/solve -d '{\"domain\": \"tiles\", \"problem\": \"283105476\"}'",
    .options = (const GOptionEntry *const[]){options, output_options, NULL},
    .run = run,
};
