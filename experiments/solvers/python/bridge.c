#include "solvers/python/bridge.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/files.h"
#include "base/process.h"

enum { LOOKS_BEFORE_SLEEP = 100, PATIENCE_SECONDS = 30 };

const FileLoader python_loader = {".py", python_domain_load, NULL, python_heuristic_load};

static bool start_python(Bridge *bridge, Error *error)
{
    g_autofree char *python = g_find_program_in_path("python3");
    if (!python)
        return fail_as(error, ERROR_MACHINE, "%s needs python3, which is not on PATH", bridge->file->name);
    if (bridge->owner)
        close(bridge->socket);
    const char *script = embedded_file("solvers/python/bridge.py")->text;
    /* The order of a set of texts, and so the counts, must not vary from run to run. */
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PYTHONHASHSEED", "0", false);
    bridge->python =
        program_start(&(Program){.words = (const char *const[]){python, "-B", "-c", script, bridge->file->path, NULL},
                                 .environment = (const char *const *)environment},
                      &bridge->socket);
    bridge->owner = bridge->python > 0 ? getpid() : 0;
    bridge->problem = 0;
    return bridge->owner || fail_as(error, ERROR_MACHINE, "cannot start python3: %s", g_strerror(errno));
}

static void stop_python(Bridge *bridge)
{
    if (bridge->owner != getpid())
        return;
    kill(bridge->python, SIGKILL);
    child_wait(bridge->python);
    close(bridge->socket);
    bridge->owner = 0;
}

static bool send_line(const Bridge *bridge, const char *line)
{
    for (size_t left = strlen(line); left > 0;) {
        ssize_t sent = send(bridge->socket, line, left, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        line += MAX(sent, 0);
        left -= (size_t)MAX(sent, 0);
    }
    return true;
}

/* NULL, or what went wrong. */
static const char *receive_line(Bridge *bridge, int patience)
{
    GString *reply = g_string_truncate(bridge->reply, 0);
    while (reply->len == 0 || reply->str[reply->len - 1] != '\n') {
        /* Most answers come sooner than a sleeping process can be woken. */
        struct pollfd answer = {.fd = bridge->socket, .events = POLLIN};
        for (int looks = 0; looks < LOOKS_BEFORE_SLEEP && poll(&answer, 1, 0) == 0; looks++)
            sched_yield();
        if (patience && poll(&answer, 1, patience * 1000) == 0)
            return "gave no answer for a long time, and may be in an endless loop";
        char bytes[4096];
        ssize_t size = read(bridge->socket, bytes, sizeof bytes);
        if (size == 0 || (size < 0 && errno != EINTR))
            return "made Python end";
        g_string_append_len(reply, bytes, MAX(size, 0));
    }
    g_string_truncate(reply, reply->len - 1);
    return NULL;
}

const char *bridge_ask_text(Bridge *bridge, json_t *request, int patience, Error *error)
{
    if (!request)
        return fail(error, "the problem is not UTF-8 text"), NULL;
    g_autofree char *text = json_text(request), *line = g_strconcat(text, "\n", NULL);
    const char *fault = bridge->owner && send_line(bridge, line) ? receive_line(bridge, patience) : "made Python end";
    if (fault) {
        stop_python(bridge);
        return fail(error, "%s %s", bridge->file->name, fault), NULL;
    }
    return *bridge->reply->str == '!' ? fail(error, "%s", bridge->reply->str + 1), NULL : bridge->reply->str;
}

json_t *bridge_ask(Bridge *bridge, json_t *request, int patience, Error *error)
{
    const char *reply = bridge_ask_text(bridge, request, patience, error);
    json_t *value = reply ? json_loads(reply, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL) : NULL;
    if (reply && !value)
        fail(error, "%s gave a text that is not valid Unicode", bridge->file->name);
    return value;
}

bool bridge_open(Bridge *bridge, Error *error)
{
    if (bridge->owner == getpid())
        return true;
    g_autoptr(json_t) identity =
        start_python(bridge, error) ? bridge_ask(bridge, json_pack("[s]", "load"), PATIENCE_SECONDS, error) : NULL;
    bool loaded =
        identity && (g_str_has_prefix(bridge->file->identity, json_string_value(identity)) ||
                     fail(error, "%s changed while it was in use; run the command again", bridge->file->name));
    if (!loaded)
        stop_python(bridge);
    return loaded;
}

json_t *bridge_call(Bridge *bridge, json_t *request, Error *error)
{
    if (bridge_open(bridge, error))
        return bridge_ask(bridge, request, PATIENCE_SECONDS, error);
    json_decref(request);
    return NULL;
}

bool bridge_attach(UserFile *file, GError **error)
{
    g_autofree char *text = file_read_bytes(file->path, DATA_FILE_BYTES_MAX, file->named_at, &(size_t){0}, error);
    if (!text)
        return false;
    Bridge *bridge = file->bridge = g_new(Bridge, 1);
    *bridge = (Bridge){.file = file, .reply = g_string_new(NULL)};
    g_rec_mutex_init(&bridge->lock);
    Error cause;
    g_autoptr(json_t) identity =
        start_python(bridge, &cause) ? bridge_ask(bridge, json_pack("[s]", "identify"), 0, &cause) : NULL;
    stop_python(bridge);
    file->identity = g_strdup(json_string_value(identity));
    return identity || pass_on(error, (Place){0}, &cause);
}
