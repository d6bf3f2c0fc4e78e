#include "solvers/table_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/folders.h"
#include "core/parallel.h"

#define SUFFIX ".table"
#define MAGIC "searchlab table"

/* The version is that of the header and checksum; a table's own is in its key. Another byte order reads as another
 * version. */
enum { FILE_VERSION = 1, CHECKED_AT_ONCE = 2 << 20, LANES = 8 };

typedef struct Header {
    char magic[sizeof MAGIC];
    uint64_t checksum; /* of all that follows it */
    uint64_t version, size, key_digest;
    char title[256];
} Header;

char *table_path(const char *key)
{
    g_autofree char *folder = cache_path(NULL);
    g_autofree char *stem = g_strcanon(g_strndup(key, 100), G_CSET_a_2_z G_CSET_DIGITS "-", '-');
    return g_strdup_printf("%s/%s-%s" SUFFIX, folder, stem, format_digest(digest_of_text(key)).text);
}

bool is_table_name(const char *name)
{
    return g_str_has_suffix(name, SUFFIX);
}

bool is_partial_table_name(const char *name)
{
    return g_pattern_match_simple("*" SUFFIX ".??????", name);
}

/* Every open checks every byte, and GLib's checksums would make that take half a second for a large table. Each step
 * here is one to one, so a change within one word always shows. */
static uint64_t checksum_range(void *bytes, size_t first, size_t end)
{
    uint64_t lanes[LANES] = {0}, rest[LANES] = {0}, sum = first;
    for (; end - first >= sizeof lanes; first += sizeof lanes)
#pragma GCC unroll 8
        for (int lane = 0; lane < LANES; lane++) {
            uint64_t word;
            memcpy(&word, (const char *)bytes + first + lane * sizeof word, sizeof word);
            lanes[lane] = ((lanes[lane] << 29 | lanes[lane] >> 35) + word) * 0x9E3779B97F4A7C15U;
        }
    memcpy(rest, (const char *)bytes + first, end - first);
    for (int lane = 0; lane < LANES; lane++)
        sum = hash_mix(hash_mix(sum + lanes[lane]) + rest[lane]);
    return sum;
}

static uint64_t checksum_of(const Engine *engine, Header *header)
{
    const size_t skipped = offsetof(Header, version);
    return parallel_sum(engine, TABLE_HEADER_BYTES + header->size - skipped, CHECKED_AT_ONCE, checksum_range,
                        (char *)header + skipped);
}

/* NULL unless the file is sound. */
static Header *map_checked(const Engine *engine, const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return NULL;
    struct stat facts;
    size_t size = fstat(file, &facts) == 0 && S_ISREG(facts.st_mode) ? (size_t)facts.st_size : 0;
    Header *header = size >= TABLE_HEADER_BYTES ? mmap(NULL, size, PROT_READ, MAP_SHARED, file, 0) : MAP_FAILED;
    close(file);
    if (header == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(header, size, MADV_HUGEPAGE);
#endif
    if (memcmp(header->magic, MAGIC, sizeof MAGIC) == 0 && header->version == FILE_VERSION &&
        header->size == size - TABLE_HEADER_BYTES && header->checksum == checksum_of(engine, header))
        return header;
    munmap(header, size);
    return NULL;
}

void *table_file_map(const Engine *engine, const char *path, const TableRecipe *recipe)
{
    Header *header = map_checked(engine, path);
    if (!header || (header->size == recipe->size && header->key_digest == digest_of_text(recipe->key)))
        return header;
    munmap(header, TABLE_HEADER_BYTES + header->size);
    return NULL;
}

void table_file_seal(const Engine *engine, void *bytes, const TableRecipe *recipe)
{
    Header *header = bytes;
    *header = (Header){MAGIC, .version = FILE_VERSION, .size = recipe->size, .key_digest = digest_of_text(recipe->key)};
    g_strlcpy(header->title, recipe->title, sizeof header->title);
    header->checksum = checksum_of(engine, header);
}

char *table_file_title(const Engine *engine, const char *path)
{
    Header *header = map_checked(engine, path);
    if (!header)
        return NULL;
    char *title = g_strndup(header->title, sizeof header->title);
    munmap(header, TABLE_HEADER_BYTES + header->size);
    return title;
}
