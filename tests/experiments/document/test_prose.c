#include "support/testing.h"

#include "document/document.h"
#include "document/placeholders.h"
#include "document/prose.h"
#include "report/descriptions.h"

static const char *no_picture(const char *path G_GNUC_UNUSED, void *context G_GNUC_UNUSED)
{
    return NULL;
}

static void assert_html(const char *markdown, const char *paragraph)
{
    g_autofree char *html = prose_render(markdown, PROSE_HTML, no_picture, NULL);
    g_autofree char *wanted = g_strconcat("<p>", paragraph, "</p>\n", NULL);
    assert_string_equal(html, wanted);
    /* The Markdown that we write is read again by others, and by us. */
    g_autofree char *written = prose_render(markdown, PROSE_MARKDOWN, no_picture, NULL);
    g_autofree char *again = prose_render(written, PROSE_HTML, no_picture, NULL);
    assert_string_equal(again, wanted);
}

TEST(the_stars_of_names_stay_and_emphasis_still_works)
{
    static const char *const plain[] = {"A*算法比BFS快，A*算法是最优的", "IDA* and A* find C*, as h &lt; h*.",
                                        "h*(n) and g*(n)", "2*3*4", "(A*, IDA*)"};
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        assert_html(plain[i], plain[i]);
    assert_html("*this* is **A* again**", "<em>this</em> is <strong>A* again</strong>");
    assert_html("一行\n又一行", "一行又一行");
}

TEST(markup_and_scripts_stay_text)
{
    assert_html("a <script>b</script>", "a &lt;script&gt;b&lt;/script&gt;");
    assert_html("[a](javascript:b)", "a");
}

TEST(a_formula_gets_only_the_commands_of_mathematics)
{
    static const char *const unsafe[] = {
        "\\input{/etc/passwd}", "\\write18{ls}", "^^5cinput x",     "a}",
        "\\def\\a{b}",          "a % b",         "\\end{document}", "\\csname a\\endcsname"};
    for (size_t i = 0; i < COUNT_OF(unsafe); i++)
        assert_false(formula_is_safe(unsafe[i]));
    for (const Description *const *rows =
             (const Description *const[]){algorithm_descriptions, heuristic_descriptions, NULL};
         *rows; rows++)
        for (const Description *row = *rows; row->name; row++)
            if (row->formula && !formula_is_safe(row->formula))
                fail_msg("the formula of %s would be shown as typed", row->name);
}

TEST(figures_are_numbered_by_kind_and_get_names_of_their_own)
{
    g_autoptr(Document) document = document_new("实验一 八数码问题");
    g_autoptr(ReportTable) table = table_new("../t", "1. *not* a list");
    table_column(table, "a", "a|b", QUANTITY_TEXT);
    document_table(document, table);
    Picture *picture = picture_new("../t", "", "svg", "<svg/>");
    document_figure(document, &picture->figure);
    figure_unref(picture);
    document_table(document, table);
    assert_int_equal(document_block(document, 1)->number, 1);
    assert_string_equal(document_block(document, 0)->text, "___t");
    assert_string_equal(document_block(document, 2)->text, "___t_2");
    g_autofree char *markdown = document_as_markdown(document, "plots");
    assert_contains(markdown, "# 实验一 八数码问题\n");
    assert_contains(markdown, "**Table 2.** 1\\. \\*not\\* a list\n\n| a\\|b |");
    assert_contains(markdown, "(plots/___t.svg)");
}

RUN_TESTS(cmocka_unit_test(the_stars_of_names_stay_and_emphasis_still_works),
          cmocka_unit_test(markup_and_scripts_stay_text),
          cmocka_unit_test(a_formula_gets_only_the_commands_of_mathematics),
          cmocka_unit_test(figures_are_numbered_by_kind_and_get_names_of_their_own))
