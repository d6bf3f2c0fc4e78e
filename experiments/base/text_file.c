#include "base/text_file.h"

#include "base/files.h"

static char *to_utf8(const char *path, const char *bytes, size_t *size, const char *encoding, GError **error)
{
    g_autoptr(GError) cause = NULL;
    char *text = g_convert(bytes, (gssize)*size, "UTF-8", encoding, NULL, size, &cause);
    if (g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
        refuse(error, "there is no encoding \"%.40s\"; common ones are GB18030, UTF-16 and Windows-1252", encoding);
    else if (!text)
        refuse_at(error, (Place){path, 0, 0}, "this is not %.40s text; check the option encoding", encoding);
    return text;
}

const char *text_start(const char *text)
{
    return text + (g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0);
}

char *plain_line_ends(char *text)
{
    char *to = text_start(text) > text ? text : text + strcspn(text, "\r");
    for (const char *from = MAX(to, text_start(text)); *from; from++)
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    *to = '\0';
    return text;
}

char *file_read_text(const char *path, size_t limit, const char *encoding, Place named_at, GError **error)
{
    size_t size;
    g_autofree char *text = file_read_unpacked(path, limit, named_at, &size, error);
    if (text && encoding && g_ascii_strcasecmp(encoding, "UTF-8") != 0) {
        g_autofree char *bytes = text;
        text = to_utf8(path, bytes, &size, encoding, error);
    }
    if (!text)
        return NULL;
    const char *fault;
    if (!g_utf8_validate_len(text, size, &fault)) {
        refuse_at(error, place_in((Place){path, 1, 1}, text, fault),
                  "this is not UTF-8 text; save the file with the encoding UTF-8%s",
                  encoding ? " (in a spreadsheet, as \"CSV UTF-8\"), or name its encoding, such as -o encoding=GB18030 "
                             "for Chinese Windows or -o encoding=UTF-16 for \"Unicode text\""
                           : "");
        return NULL;
    }
    return plain_line_ends(g_steal_pointer(&text));
}

/* Unicode's compatibility form leaves the minus sign, the Chinese list comma, and the marks that take no room, as they
 * are. */
static void append_normalized(GString *plain, const char *line, size_t length)
{
    g_autofree char *normal = g_utf8_normalize(line, (gssize)length, G_NORMALIZE_NFKC);
    for (const char *at = normal; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_utf8_strchr("\u00AD\u200B\u200E\u200F\u2060\uFEFF", -1, character))
            g_string_append_unichar(plain, character == 0x2212 ? '-' : character == 0x3001 ? ',' : character);
    }
}

char *text_normalize(char *text)
{
    if (g_str_is_ascii(text) || !g_utf8_validate(text, -1, NULL))
        return text;
    /* Line by line, because GLib takes several times a text's size to normalise it. */
    GString *plain = g_string_sized_new(strlen(text));
    for (const char *line = text, *end; *line; line = end) {
        end = line + strcspn(line, "\n");
        end += *end == '\n';
        append_normalized(plain, line, (size_t)(end - line));
    }
    g_free(text);
    return g_string_free(plain, FALSE);
}
