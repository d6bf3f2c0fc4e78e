#include "serve/hosts.h"

bool host_is_ours(const ServerOptions *options, const char *host)
{
    g_autoptr(GSocketConnectable) parsed = host ? g_network_address_parse(host, 0, NULL) : NULL;
    if (!parsed)
        return false;
    const char *name = g_network_address_get_hostname(G_NETWORK_ADDRESS(parsed));
    for (const char *const *allowed = options->allowed_hosts; allowed && *allowed; allowed++)
        if (!g_ascii_strcasecmp(name, *allowed))
            return true;
    g_autoptr(GInetAddress) address = g_inet_address_new_from_string(name);
    if (!address)
        return !g_ascii_strcasecmp(name, "localhost");
    return g_inet_address_get_is_loopback(address) || g_inet_address_get_is_any(options->address) ||
           g_inet_address_equal(address, options->address);
}

bool origin_is_ours(const char *origin, const char *host)
{
    const char *rest = origin ? strstr(origin, "://") : NULL;
    return !origin || (rest && g_str_has_prefix(origin, "http") && !g_ascii_strcasecmp(rest + 3, host));
}
