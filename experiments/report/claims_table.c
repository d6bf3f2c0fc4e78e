/* Claims as readers see them. */
#include "report/figures.h"

/* With more digits where the usual ones would put it on another side of the printed figure. */
static NumberText end_text(const Claim *claim, double value)
{
    NumberText shown = format_quantity(value, claim->quantity);
    if (claim->verdict > CLAIM_UNDECIDED || claim->quantity == QUANTITY_SECONDS || claim->quantity == QUANTITY_BYTES)
        return shown;
    double scale = claim->quantity == QUANTITY_SHARE ? 100 : 1;
    double size = claim->quantity == QUANTITY_RATIO && value > 0 && value < 1 ? value : fabs(value * scale);
    double slack = value == floor(value) ? 0 : fmin(0.005 * size, 0.5) / scale; /* the most that rounding moves it */
    int side = printed_side(&claim->printed, value);
    if (printed_side(&claim->printed, value - slack) == side && printed_side(&claim->printed, value + slack) == side)
        return shown;
    g_snprintf(shown.text, sizeof shown.text, "%s%s", format_quantity(value * scale, QUANTITY_EXACT).text,
               claim->quantity == QUANTITY_SHARE   ? "%"
               : claim->quantity == QUANTITY_RATIO ? "×"
                                                   : "");
    return shown;
}

const char *claim_figure(const Claim *claim)
{
    Interval measured = claim->measured;
    if (!(measured.low < measured.high))
        return report_printf("%s", end_text(claim, measured.low).text);
    bool has_low = isfinite(measured.low) && measured.low != 0, has_high = isfinite(measured.high);
    if (has_low && has_high)
        return report_keep(format_range(measured.low, measured.high, claim->quantity));
    if (!has_low && !has_high)
        return _("unknown");
    return report_printf(has_low ? "≥%s" : "≤%s", end_text(claim, has_low ? measured.low : measured.high).text);
}

static const char *subject_of(const Claim *claim, const Study *study)
{
    const char *phrase = claim->measure ? _(study_measure_named(study, claim->measure)->phrase) : _("instances solved");
    const char *what =
        claim->measure && claim->instances > 1 && !claim->paired ? statistic_phrase(claim->statistic, phrase) : phrase;
    const char *of = study->config_labels[claim->of];
    const char *text = claim->against < 0
                           ? report_printf(_("%s: %s"), what, of)
                           : report_printf(_("%s: %s against %s"), what, of, study->config_labels[claim->against]);
    if (claim->instance)
        text = report_printf(_("%s, on instance %s"), text, name_words(claim->instance));
    else if (claim->covered == claim->instances && claim->instances > 1)
        text = report_printf(_("%s, over %s instances"), text, COUNT_TEXT(claim->instances));
    return text;
}

static const char *claim_description(const Claim *claim, const Study *study)
{
    const char *text = claim->what || claim->query.sql ? claim->what : subject_of(claim, study);
    if (claim->query.sql)
        return text;
    if (claim->instances == 0)
        text = report_printf(_("%s (no instance is in those sets and depths)"), text);
    if (claim->covered < claim->instances && !claim->instance)
        text = report_printf(_("%s (over the %s of %s instances that have this figure)"), text,
                             COUNT_TEXT(claim->covered), COUNT_TEXT(claim->instances));
    if (claim->unfinished > 0 && !claim->instance)
        text = report_printf(_("%s (a run did not finish on %s of them)"), text, COUNT_TEXT(claim->unfinished));
    return text;
}

static void add_claim(ReportTable *table, guint number, const Claim *claim)
{
    Interval measured = claim->measured;
    table_number(table, number);
    table_text(table, claim->sentence);
    table_text(table, claim_description(claim, claim->study));
    table_text(table, claim->printed.text);
    table_cell(table, measured.low < measured.high ? INFINITY : measured.low,
               isnan(measured.low) ? NULL : claim_figure(claim));
    add_named(table, claim_verdict_names[claim->verdict], _(claim_verdict_names[claim->verdict]));
    table_number(table, isfinite(measured.low) ? measured.low : NAN);
    table_number(table, isfinite(measured.high) ? measured.high : NAN);
    if (claim->note)
        figure_note(&table->figure, "(%u) %s", number, claim->note);
    if (claim->unfinished > 0 && claim->query.sql)
        figure_note(
            &table->figure,
            _("(%u) The query's answer depends on runs that were stopped. To say how they count, use `status` in it."),
            number);
    else if (claim->unfinished > 0)
        figure_note(&table->figure, _("A run that did not finish gives only a bound. A claim is undecided if its "
                                      "verdict depends on what that run would have given."));
}

ReportTable *claims_table(const GArray *claims, const char *source)
{
    ReportTable *table =
        table_new("claims", source ? report_printf(_("The claims of %s, printed against measured"), source)
                                   : _("The claims, printed against measured"));
    table->shown_rows_max = claims->len;
    table_column(table, "number", "#", QUANTITY_NUMBER);
    table_column(table, "claim", _("Claim"), QUANTITY_TEXT);
    table_column(table, "what", _("What is measured"), QUANTITY_TEXT);
    table_column(table, "printed", _("Printed"), QUANTITY_TEXT);
    table_column(table, "measured", _("Measured"), QUANTITY_NUMBER);
    named_column(table, "verdict", _("Verdict"));
    table_column(table, "measured_low", NULL, QUANTITY_NUMBER);
    table_column(table, "measured_high", NULL, QUANTITY_NUMBER);
    FOR_ITEMS (Claim, claim, claims)
        add_claim(table, table_rows(table) + 1, claim);
    table_hide_empty(table);
    return table;
}

void claims_section(Document *document, const Report *report)
{
    g_autoptr(ReportTable) table = claims_table(report->spec->claims, NULL);
    if (table_rows(table) > 0)
        document_table(document, table);
}
