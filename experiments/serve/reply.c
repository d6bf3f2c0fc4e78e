#include "serve/reply.h"

#include <microhttpd.h>

#include "base/json.h"
#include "base/translate.h"

Reply reply_json(json_t *value)
{
    g_autofree char *text = json_text(value);
    return (Reply){MHD_HTTP_OK, "application/json", g_strconcat(text, "\n", NULL)};
}

Reply reply_error(unsigned status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return (Reply){status, NULL, printable(cause)};
}

Reply reply_failure(const GError *error)
{
    return reply_error(exit_status_of(error) == EXIT_BAD_INPUT ? MHD_HTTP_BAD_REQUEST : MHD_HTTP_INTERNAL_SERVER_ERROR,
                       "%s", error->message);
}

Reply reply_page(const char *html)
{
    GString *page = g_string_new(html);
    g_autofree char *start =
        g_markup_printf_escaped("<body>\n<nav><a href=\"../#view=reports\">← %s</a></nav>", _("All reports"));
    g_string_replace(page, "<body>", start, 1);
    return (Reply){MHD_HTTP_OK, HTML_TYPE, g_string_free(page, FALSE)};
}

void reply_format_error(Reply *reply, bool as_page)
{
    g_autofree char *cause = reply->body;
    g_autofree char *page = g_markup_printf_escaped(
        "<!DOCTYPE html>\n<meta name=\"viewport\" content=\"width=device-width\">\n<title>searchlab</title>\n"
        "<body>\n<p role=\"alert\">%s</p>\n",
        cause);
    Reply formatted = as_page ? reply_page(page) : reply_json(json_pack("{ss}", "error", cause));
    *reply = (Reply){reply->status, formatted.type, formatted.body};
}
