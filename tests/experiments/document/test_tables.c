#include "support/testing.h"

#include <math.h>

#include "base/translate.h"
#include "document/document.h"
#include "document/table_json.h"
#include "document/table_layout.h"

static ReportTable *awkward_table(void)
{
    ReportTable *table = table_new("t", "A caption");
    table_column(table, "name", "Name", QUANTITY_TEXT);
    table_column(table, "seconds", "Time", QUANTITY_SECONDS);
    table_column(table, "id", NULL, QUANTITY_NUMBER);
    table_column(table, NULL, "Ratio", QUANTITY_RATIO);
    table_text(table, "a,\"b\"\n八");
    table_number(table, 0.0123456789);
    table_number(table, 7);
    table_number(table, 1.0 / 124);
    table_text(table, NULL);
    table_number(table, NAN);
    table_cell(table, 8, "eight");
    table_number(table, 2);
    return table;
}

TEST(readers_get_rounded_words_and_csv_gets_whole_numbers)
{
    g_autoptr(ReportTable) table = awkward_table();
    g_autofree char *csv = table_csv(table), *text = table_terminal(table, 80);
    assert_string_equal(csv, "name,seconds,id\n\"a,\"\"b\"\"\n八\",0.0123456789,7\n,,8\n");
    assert_contains(text, "a,\"b\" 八  12.3 ms  1/124\n");
    assert_null(strstr(text, "eight"));
}

TEST(rounding_error_adds_no_decimals_to_a_whole_number)
{
    g_autofree char *range = format_range(10, nextafter(10, 11), QUANTITY_NUMBER);
    assert_string_equal(range, "10–10");
    assert_string_equal(format_quantity(10.001, QUANTITY_NUMBER).text, "10.00");
}

TEST(exact_numbers_have_commas_with_or_without_a_fraction)
{
    assert_string_equal(format_quantity(685555, QUANTITY_EXACT).text, "685,555");
    assert_string_equal(format_quantity(18015.57, QUANTITY_EXACT).text, "18,015.57");
    assert_string_equal(format_quantity(-7012.26, QUANTITY_EXACT).text, "-7,012.26");
    assert_string_equal(format_quantity(-0.5, QUANTITY_EXACT).text, "-0.5");
    assert_string_equal(format_quantity(999.99999999999, QUANTITY_EXACT).text, "1,000");
    assert_string_equal(format_quantity(12345678901.25, QUANTITY_EXACT).text, "12,345,678,901");
}

TEST(one_failure_in_thousands_is_not_rounded_away)
{
    assert_string_equal(format_quantity(2999.0 / 3000, QUANTITY_SHARE).text, ">99.9%");
    assert_string_equal(format_quantity(0.999, QUANTITY_SHARE).text, "99.9%");
    assert_string_equal(format_quantity(nextafter(1, 0), QUANTITY_SHARE).text, "100%");
}

TEST(a_difference_below_zero_has_the_unit_of_its_size)
{
    assert_string_equal(format_quantity(-0.25, QUANTITY_SECONDS).text, "-250 ms");
    assert_string_equal(format_quantity(-1536, QUANTITY_BYTES).text, "-1.50 KiB");
}

TEST(a_table_without_rows_keeps_its_headings)
{
    g_autoptr(ReportTable) table = table_new("t", "");
    table_column(table, "depth", NULL, QUANTITY_TEXT);
    table_column(table, NULL, "Depth", QUANTITY_TEXT);
    table_hide_empty(table);
    g_autofree char *text = table_terminal(table, 80);
    assert_string_equal(text, "Depth\n-----\n");
}

TEST(a_glossary_is_a_list_in_text_and_in_markdown)
{
    g_autoptr(Document) document = document_new("");
    ReportTable *glossary = document_glossary(document, "Things");
    glossary_add(glossary, "outer", "a|b", false);
    glossary_add(glossary, "inner", "`c` and some words that wrap", true);
    g_autofree char *text = document_as_text(document, 42), *markdown = document_as_markdown(document, ".");
    assert_string_equal(text, "\nThings:\n  outer                 a|b\n    inner               `c` and some words\n"
                              "                        that wrap\n");
    assert_contains(markdown, "| Things | |\n|---|---|\n| **`outer`** | a\\|b |\n| &emsp;`inner` | `c` and");
}

TEST(a_stored_table_comes_back_the_same)
{
    g_autoptr(ReportTable) table = awkward_table(), copy = table_new("t", "A caption");
    json_t *json = table_to_json(table);
    table_from_json(copy, json);
    json_decref(json);
    g_autofree char *csv = table_csv(table), *csv_again = table_csv(copy);
    g_autofree char *text = table_terminal(table, 80), *text_again = table_terminal(copy, 80);
    assert_string_equal(csv_again, csv);
    assert_string_equal(text_again, text);
}

static char *random_words(TestRandom *random, uint32_t most)
{
    static const char *const words[] = {"S12(7), ", "扩展节点数", "manhattan ", "1,234 ", "é", "（甲）", "a; "};
    GString *text = g_string_new("x");
    for (uint32_t count = test_below(random, most); count > 0; count--)
        g_string_append(text, words[test_below(random, COUNT_OF(words))]);
    return g_strchomp(g_string_free(text, FALSE));
}

TEST(wrapping_keeps_every_character_within_the_width)
{
    TestRandom random = test_random(1);
    for (int trial = 0; trial < 500; trial++) {
        int width = 4 + (int)test_below(&random, 40);
        g_autoptr(GString) wanted = g_string_new(NULL), got = g_string_new(NULL);
        g_autofree char *text = random_words(&random, 30);
        g_auto(GStrv) lines = text_wrap(text, width);
        for (char **line = lines; *line; line++) {
            assert_in_range(text_width(*line), 1, width);
            g_string_append(got, *line);
        }
        g_string_replace(g_string_assign(wanted, text), " ", "", 0);
        g_string_replace(got, " ", "", 0);
        assert_string_equal(got->str, wanted->str);
    }
}

TEST(every_part_of_a_table_fits_the_page)
{
    TestRandom random = test_random(2);
    for (int trial = 0; trial < 200; trial++) {
        int columns = 1 + (int)test_below(&random, 12), page = 60 + (int)test_below(&random, 60);
        g_autoptr(ReportTable) table = table_new("t", "");
        for (int i = 0; i < columns * 4; i++) {
            g_autofree char *text = random_words(&random, i >= columns && i % columns % 3 == 0 ? 20 : 3);
            if (i < columns)
                table_column(table, "c", text, QUANTITY_TEXT);
            else
                table_text(table, text);
        }
        g_autoptr(TableLayout) layout = table_layout_fitted(table, page, trial % 2);
        FOR_POINTERS (GArray, part, layout->parts) {
            int used = -COLUMN_GAP;
            FOR_ITEMS (ColumnLayout, column, part)
                used += column->width + COLUMN_GAP;
            assert_in_range(used, 1, page);
        }
    }
}

TEST(a_catalogue_gives_contexts_and_plurals_and_leaves_the_rest)
{
    language_use(language_find("zh-CN", (Place){0}, NULL));
    assert_string_equal(_("Step"), "步骤");
    assert_string_equal(C_("cover", "Name"), "姓名");
    assert_string_equal(_("Name"), "名称");
    assert_string_equal(P_("%d core", "%d cores", 2), "%d 核");
    assert_string_equal(_("no such message"), "no such message");
    language_use(NULL);
    assert_string_equal(P_("%d core", "%d cores", 2), "%d cores");
}

RUN_TESTS(cmocka_unit_test(readers_get_rounded_words_and_csv_gets_whole_numbers),
          cmocka_unit_test(rounding_error_adds_no_decimals_to_a_whole_number),
          cmocka_unit_test(exact_numbers_have_commas_with_or_without_a_fraction),
          cmocka_unit_test(one_failure_in_thousands_is_not_rounded_away),
          cmocka_unit_test(a_difference_below_zero_has_the_unit_of_its_size),
          cmocka_unit_test(a_table_without_rows_keeps_its_headings),
          cmocka_unit_test(a_glossary_is_a_list_in_text_and_in_markdown),
          cmocka_unit_test(a_stored_table_comes_back_the_same),
          cmocka_unit_test(wrapping_keeps_every_character_within_the_width),
          cmocka_unit_test(every_part_of_a_table_fits_the_page),
          cmocka_unit_test(a_catalogue_gives_contexts_and_plurals_and_leaves_the_rest))
