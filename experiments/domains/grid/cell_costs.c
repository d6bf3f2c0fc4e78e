#include "domains/grid/cell_costs.h"

#include "domains/grid/parts.h"

bool priced_cells_read(Listing *listing, PricedCells *priced, GError **error)
{
    const char *given = setting_text(listing_options(listing), &grid_cell_costs_option);
    *priced = (PricedCells){.by_digits = given && same_name(given, "digits")};
    const char *at = priced->by_digits ? "1=1 2=2 3=3 4=4 5=5 6=6 7=7 8=8 9=9" : given ? given : "";
    int64_t hundredths[PRICED_MAX];
    for (int count = 0; *(at += strspn(at, " ,;")); count++) {
        const char *start = at;
        g_auto(GStrv) item = pattern_take("(.)[=:] *([^ ,;]+)", &at);
        Error cause;
        if (!item || count == PRICED_MAX || !parse_decimal(item[2], 2, &hundredths[count]) || hundredths[count] < 1 ||
            hundredths[count] > 100000) {
            fail_option(
                &cause, "cell_costs",
                "cell_costs is `digits`, or up to %d characters with their costs, such as \"~=3 T=1.5\". A cost "
                "is from 0.01 to 1000; \"%.20s\" does not fit",
                PRICED_MAX, start);
            return listing_fail(listing, (Place){0}, &cause, error);
        }
        g_strlcat(priced->spellings, item[1], sizeof priced->spellings);
    }
    const char *spare = "abcdfhijklmnopqrtuvwyzCDFHIJKLMNPQRUVYZ";
    char *legend = priced->legend;
    at = priced->spellings;
    for (int i = 0; *at; i++, at = g_utf8_next_char(at)) {
        bool stands_in = !g_ascii_isgraph(*at) || strchr(GRID_RESERVED, *at);
        spare += stands_in ? strspn(spare, priced->spellings) : 0;
        priced->kinds[i] = *(stands_in ? spare++ : *at == '0' && !strchr(priced->spellings, '.') ? "." : at);
        legend += sprintf(legend, ";%c=%s", priced->kinds[i], format_decimal(hundredths[i], 2).text);
    }
    return true;
}

char priced_kind(const PricedCells *priced, const char *spelling)
{
    const char *at = *spelling && !*g_utf8_next_char(spelling) ? g_strrstr(priced->spellings, spelling) : NULL;
    return at ? priced->kinds[g_utf8_pointer_to_offset(priced->spellings, at)] : '\0';
}

char *priced_moving_ai(const PricedCells *priced, const char *text)
{
    const char *header = *priced->spellings ? strstr(text, "\nmap") : NULL,
               *rows = header ? strchr(header + 1, '\n') : NULL;
    if (!rows)
        return g_strdup(text);
    GString *form = g_string_new(NULL);
    for (const char *at = rows + 1; *at; at++) {
        char kind = (guchar)*at < KINDS ? priced_kind(priced, (char[]){*at, 0}) : '\0';
        g_string_append_c(form, kind ? kind : strchr("GS", *at) ? '.' : *at);
    }
    g_string_truncate(form, strlen(g_strchomp(form->str)));
    return g_string_free(g_string_append(form, priced->legend), FALSE);
}
