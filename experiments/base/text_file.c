#include "base/text_file.h"

#include <errno.h>
#include <sys/stat.h>
#include <zlib.h>

#include "base/files.h"
#include "base/units.h"

/* zlib passes on a file that is not compressed as it is. */
static char *read_unpacked(const char *path, size_t limit, Place named_at, size_t *size, GError **error)
{
    struct stat facts;
    gzFile file = stat(path, &facts) == 0 ? gzopen(path, "rbe") : NULL;
    if (!file) {
        refuse_at(error, named_at, "cannot read %s: %s", path, g_strerror(errno));
        return NULL;
    }
    input_file_note(path);
    bool fits = (size_t)facts.st_size <= limit;
    GString *bytes = g_string_sized_new(fits ? (size_t)facts.st_size : 0);
    char block[1 << 16];
    for (int got; fits && (got = gzread(file, block, sizeof block)) > 0;)
        if ((fits = bytes->len + (size_t)got <= limit))
            g_string_append_len(bytes, block, got);
    int fault;
    gzerror(file, &fault);
    if (fault != Z_OK)
        refuse_at(error, named_at, "cannot read %s: %s", path,
                  fault == Z_ERRNO ? g_strerror(errno) : "this gzip file is damaged or cut short");
    else if (!fits)
        refuse_at(error, named_at, "%s is larger than the limit of %s", path, format_bytes((double)limit).text);
    gzclose(file);
    *size = bytes->len;
    return g_string_free(bytes, fault != Z_OK || !fits);
}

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
    g_autofree char *text = read_unpacked(path, limit, named_at, &size, error);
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
