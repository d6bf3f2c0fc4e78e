#include "support/testing.h"

#include "base/failure.h"
#include "base/privacy.h"

/* 张 and 全 end with the bytes that Latin-1 has for a space and a line end. */
TEST(a_home_with_a_chinese_name_is_hidden_whole)
{
    g_autofree char *shown = without_home("python3 /home/张全蛋/lab/a.py -I/Users/li/include lab/home/b.py");
    assert_string_equal(shown, "python3 ~/lab/a.py -I~/include lab/home/b.py");
}

TEST(a_public_message_has_only_our_own_words)
{
    g_autofree char *now = message_in_public("it could not read /home/li/全部.txt\nTraceback");
    g_autofree char *format_1 = message_in_public("it exited with status 3: secret");
    assert_string_equal(now, "it could not read ~/全部.txt");
    assert_string_equal(format_1, "it exited with status 3");
}

RUN_TESTS(cmocka_unit_test(a_home_with_a_chinese_name_is_hidden_whole),
          cmocka_unit_test(a_public_message_has_only_our_own_words))
