#include "tools/track/code_digest.h"

#include <link.h>
#include <sys/stat.h>

#include "base/digest.h"
#include "tools/track/file_watch.h"

typedef struct Contents {
    GChecksum *digest;
    const char *commit;
    GHashTable *words; /* all in them that could be a file's name */
} Contents;

static bool in_file_name(char letter)
{
    return g_ascii_isalnum(letter) || letter == '.' || letter == '_' || letter == '-' || (letter & 0x80);
}

/* A build may write its commit, or its checkout's path, which holds the commit, into what it makes. */
static void add_bytes(const Contents *contents, const char *bytes, size_t size)
{
    const char *end = bytes + size;
    for (const char *word = bytes, *at = bytes; at <= end; at++)
        if (at == end || !in_file_name(*at)) {
            if (at > word && at - word <= NAME_MAX)
                g_hash_table_add(contents->words, g_strndup(word, (size_t)(at - word)));
            word = at + 1;
        }
    digest_number(contents->digest, size);
    for (const char *name; (name = memmem(bytes, (size_t)(end - bytes), contents->commit, strlen(contents->commit)));
         bytes = name + strlen(contents->commit))
        g_checksum_update(contents->digest, (const guchar *)bytes, name - bytes);
    g_checksum_update(contents->digest, (const guchar *)bytes, end - bytes);
}

/* Of a program or library, only what is loaded: its debugging information and build id differ in every folder.
 * False for any other file, and for a program that carries more after its table of sections. */
static bool add_loaded_sections(const Contents *contents, const char *bytes, size_t size)
{
    const ElfW(Ehdr) *header = (const void *)bytes;
    if (size < sizeof *header || memcmp(bytes, ELFMAG, SELFMAG) != 0 || header->e_shnum == 0 ||
        header->e_shentsize != sizeof(ElfW(Shdr)) || header->e_shoff > size ||
        size - header->e_shoff != header->e_shnum * sizeof(ElfW(Shdr)))
        return false;
    for (size_t at = header->e_shoff; at < size; at += sizeof(ElfW(Shdr))) {
        ElfW(Shdr) section;
        memcpy(&section, bytes + at, sizeof section);
        if (!(section.sh_flags & SHF_ALLOC) || section.sh_type == SHT_NOTE)
            continue;
        digest_number(contents->digest, section.sh_size);
        if (section.sh_type != SHT_NOBITS && section.sh_offset <= size && section.sh_size <= size - section.sh_offset)
            add_bytes(contents, bytes + section.sh_offset, section.sh_size);
    }
    return true;
}

/* A program can ask whether a file is there without opening it. The order of the files plays no part. */
static uint64_t named_files_digest(const Contents *contents, const char *folder, size_t checkout_length)
{
    uint64_t sum = 0;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL), *target = g_file_read_link(path, NULL);
        struct stat facts;
        if (g_str_equal(name, ".git") || g_str_equal(name, PYTHON_CACHE) || lstat(path, &facts) != 0)
            continue;
        g_autofree char *line = g_strdup_printf("%s %o %d %s", path + checkout_length, facts.st_mode, facts.st_size > 0,
                                                target ? target : "");
        sum += g_hash_table_contains(contents->words, name) ? digest_of_text(line) : 0;
        sum += S_ISDIR(facts.st_mode) ? named_files_digest(contents, path, checkout_length) : 0;
    }
    return sum;
}

char *code_digest(const GList *paths, const char *checkout, const char *commit, const char *command)
{
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Contents contents = {digest_start(), commit, words};
    add_bytes(&contents, command, strlen(command));
    for (const GList *link = paths; link; link = link->next) {
        const char *path = link->data, *inside = path + strlen(checkout);
        g_autoptr(GMappedFile) file =
            g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
        size_t size = file ? g_mapped_file_get_length(file) : 0;
        digest_text(contents.digest, inside);
        if (g_str_has_prefix(inside, "/.git/")) /* it asked git which commit it is in */
            digest_text(contents.digest, commit);
        else if (size > 0 && !add_loaded_sections(&contents, g_mapped_file_get_contents(file), size))
            add_bytes(&contents, g_mapped_file_get_contents(file), size);
    }
    digest_number(contents.digest, named_files_digest(&contents, checkout, strlen(checkout)));
    return g_strdup(format_digest(digest_finish(contents.digest)).text);
}
