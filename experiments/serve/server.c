#include "serve/server.h"

#include <microhttpd.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>

#include "base/machine.h"
#include "base/origin.h"
#include "base/units.h"
#include "serve/hosts.h"
#include "serve/job.h"

enum { BODY_BYTES_MAX = 2 << 20, CONNECTIONS_MAX = 256, IDLE_SECONDS = 30, TICK_MILLISECONDS = 100 };

#define PAGE_POLICY                                                                                                    \
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; "     \
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'"

typedef struct Server {
    const ServerOptions *options;
    GPtrArray *waiting; /* the requests that have a job, and whose connections are suspended */
} Server;

typedef struct HttpRequest {
    struct MHD_Connection *connection;
    const Route *route;
    GString *body;
    Job job;
    Reply reply; /* once its status is set */
} HttpRequest;

static const char *header(const HttpRequest *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

static enum MHD_Result send_reply(HttpRequest *request)
{
    Reply *reply = &request->reply;
    const char *accepted = header(request, "Accept");
    if (!reply->type)
        reply_format_error(reply, accepted && g_str_has_prefix(accepted, "text/html"));
    struct MHD_Response *response =
        MHD_create_response_from_buffer_with_free_callback(strlen(reply->body), reply->body, g_free);
    if (!response)
        return MHD_NO;
    reply->body = NULL;
    MHD_add_response_header(response, "Content-Type", reply->type);
    MHD_add_response_header(response, "Content-Security-Policy", PAGE_POLICY);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    if (reply->status == MHD_HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(response, "Allow", request->route->method);
    if (reply->status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, "Retry-After", "1");
    enum MHD_Result queued = MHD_queue_response(request->connection, reply->status, response);
    MHD_destroy_response(response);
    return queued;
}

static Reply too_large(void)
{
    return reply_error(MHD_HTTP_CONTENT_TOO_LARGE, "the body is larger than %s", format_bytes(BODY_BYTES_MAX).text);
}

/* What can be refused by the headers alone; a status of 0 if nothing. */
static Reply refusal(const Server *server, const HttpRequest *request, const char *path, const char *method)
{
    const char *host = header(request, "Host"), *length = header(request, "Content-Length");
    if (!host_is_ours(server->options, host))
        return reply_error(MHD_HTTP_FORBIDDEN, "the Host \"%.80s\" is not this server; see --allow-host",
                           host ? host : "");
    if (!origin_is_ours(header(request, "Origin"), host))
        return reply_error(MHD_HTTP_FORBIDDEN, "requests from the Origin \"%.80s\" are refused",
                           header(request, "Origin"));
    if (!g_str_equal(g_str_equal(method, "HEAD") ? "GET" : method, request->route->method))
        return g_str_equal(request->route->path, "/") && !g_str_equal(path, "/")
                   ? reply_error(MHD_HTTP_NOT_FOUND, "there is nothing to %.20s at %.80s", method, path)
                   : reply_error(MHD_HTTP_METHOD_NOT_ALLOWED, "%.80s takes %s", path, request->route->method);
    if (*path != '/')
        return reply_error(MHD_HTTP_NOT_FOUND, "a path starts with /");
    return length && g_ascii_strtoull(length, NULL, 10) > BODY_BYTES_MAX ? too_large() : (Reply){0};
}

static void answer(Server *server, HttpRequest *request, const char *path)
{
    const Route *route = request->route;
    const ServerOptions *options = server->options;
    const char *argument = g_str_has_suffix(route->path, "/") ? path + strlen(route->path) : request->body->str;
    if (request->body->len > BODY_BYTES_MAX) {
        request->reply = too_large();
    } else if (strlen(request->body->str) < request->body->len) {
        request->reply = reply_error(MHD_HTTP_BAD_REQUEST, "the body has a NUL byte; JSON is sent in UTF-8");
    } else if (!route->in_child) {
        request->reply = route->answer(options, argument);
    } else if ((int)server->waiting->len < server->options->jobs &&
               job_start(&request->job, route, options, argument)) {
        g_ptr_array_add(server->waiting, request);
        MHD_suspend_connection(request->connection);
    } else {
        request->reply = reply_error(MHD_HTTP_SERVICE_UNAVAILABLE, "the server is busy with %u request%s; try again",
                                     server->waiting->len, plural(server->waiting->len));
    }
}

/* Called for the headers, for each part of the body, at its end, and again when the connection is resumed. */
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path, const char *method,
                              G_GNUC_UNUSED const char *version, const char *part, size_t *part_size, void **state)
{
    HttpRequest *request = *state;
    if (!request) {
        request = *state = g_new(HttpRequest, 1);
        *request = (HttpRequest){.connection = connection, .route = route_for(path), .body = g_string_new(NULL)};
        request->reply = refusal(context, request, path, method);
        /* A client that is still sending would see a reset instead of the reply, so its body is read and dropped. */
        return request->reply.status && header(request, "Expect") ? send_reply(request) : MHD_YES;
    }
    if (*part_size > 0) {
        if (!request->reply.status && request->body->len <= BODY_BYTES_MAX)
            g_string_append_len(request->body, part, (gssize)*part_size);
        *part_size = 0;
        return MHD_YES;
    }
    if (!request->reply.status)
        answer(context, request, path);
    return request->reply.body ? send_reply(request) : MHD_YES;
}

static void finish(G_GNUC_UNUSED void *context, G_GNUC_UNUSED struct MHD_Connection *connection, void **state,
                   G_GNUC_UNUSED enum MHD_RequestTerminationCode why)
{
    HttpRequest *request = g_steal_pointer(state);
    if (!request)
        return;
    g_string_free(request->body, TRUE);
    g_free(request->reply.body);
    g_free(request);
}

static void poll_once(Server *server, struct MHD_Daemon *daemon)
{
    GPtrArray *waiting = server->waiting;
    /* The jobs' pipes, their clients' sockets, and the daemon. */
    const guint count = waiting->len;
    g_autofree struct pollfd *watched = g_new(struct pollfd, 2 * count + 1);
    for (guint i = 0; i < count; i++) {
        HttpRequest *request = waiting->pdata[i];
        int client = MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        watched[i] = (struct pollfd){request->job.pipe, POLLIN, 0};
        watched[count + i] = (struct pollfd){client, POLLRDHUP, 0};
    }
    watched[2 * count] = (struct pollfd){MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0};
    MHD_UNSIGNED_LONG_LONG milliseconds;
    int timeout = MHD_get_timeout(daemon, &milliseconds) == MHD_YES ? (int)MIN(milliseconds, TICK_MILLISECONDS)
                  : waiting->len > 0                                ? TICK_MILLISECONDS
                                                                    : -1;
    poll(watched, 2 * count + 1, timeout);
    for (guint i = count; i-- > 0;) {
        HttpRequest *request = waiting->pdata[i];
        if (watched[count + i].revents)
            request->job.deadline = 0; /* nobody waits for the answer any more */
        if ((watched[i].revents || clock_seconds() >= request->job.deadline) &&
            job_advance(&request->job, &request->reply)) {
            g_ptr_array_remove_index(waiting, i);
            MHD_resume_connection(request->connection);
        }
    }
    MHD_run(daemon);
}

static GSocket *listen_on(const ServerOptions *options, GError **error)
{
    g_autoptr(GSocketAddress) address = g_inet_socket_address_new(options->address, (guint16)options->port);
    g_autoptr(GSocket) socket =
        g_socket_new(g_socket_address_get_family(address), G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
    if (socket)
        g_socket_set_listen_backlog(socket, CONNECTIONS_MAX);
    if (socket && g_socket_bind(socket, address, TRUE, error) && g_socket_listen(socket, error))
        return g_steal_pointer(&socket);
    g_prefix_error(error, "cannot listen; try another --port: ");
    return NULL;
}

bool serve(const ServerOptions *options, GError **error)
{
    g_autoptr(GSocket) socket = listen_on(options, error);
    g_autoptr(GSocketAddress) bound = socket ? g_socket_get_local_address(socket, error) : NULL;
    if (!bound)
        return false;
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    Server server = {options, waiting};
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle, &server,
                         MHD_OPTION_LISTEN_SOCKET, g_socket_get_fd(socket), MHD_OPTION_NOTIFY_COMPLETED, finish, NULL,
                         MHD_OPTION_CONNECTION_LIMIT, (unsigned)(CONNECTIONS_MAX + options->jobs),
                         MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!daemon)
        return machine_fault(error, "libmicrohttpd could not start");
    /* Found out once, for all the children. */
    own_origin();
    this_machine();
    signal(SIGCHLD, SIG_DFL);
    g_autofree char *address = g_socket_connectable_to_string(G_SOCKET_CONNECTABLE(bound));
    printf("Serving on http://%s/ until Ctrl-C\n", address);
    fflush(stdout);
    for (;;)
        poll_once(&server, daemon);
}
