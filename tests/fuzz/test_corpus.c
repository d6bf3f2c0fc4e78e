/* The fuzzers' seeds, and what they found: a file whose name starts with `bad` is refused, and any other accepted. */
#include "support/testing.h"

#include <glib.h>

#include "fuzz/targets.h"

TEST(every_file_is_accepted_or_refused_as_its_name_says)
{
    g_autofree char *corpus = g_canonicalize_filename("tests/fuzz/corpus", NULL);
    g_autoptr(GDir) targets = g_dir_open(corpus, 0, NULL);
    int files = 0, wrong = 0;
    for (const char *target; (target = g_dir_read_name(targets));) {
        g_autofree char *folder = g_build_filename(corpus, target, NULL);
        g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
        for (const char *name; (name = g_dir_read_name(names)); files++) {
            g_autofree char *path = g_build_filename(folder, name, NULL), *bytes = NULL;
            size_t size;
            assert_true(g_file_get_contents(path, &bytes, &size, NULL));
            if (fuzz_one(target, (const uint8_t *)bytes, size) == g_str_has_prefix(name, "bad")) {
                print_error("wrong: %s/%s\n", target, name);
                wrong++;
            }
        }
    }
    assert_int_equal(wrong, 0);
    assert_true(files > 30);
}

RUN_TESTS(cmocka_unit_test(every_file_is_accepted_or_refused_as_its_name_says))
