#include "analysis/spool.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"

enum { CELLS_IN_MEMORY = 1 << 18, PAGE_ROWS_LEAST = 16 };

static void close_file(void *spool)
{
    if (((Spool *)spool)->file >= 0)
        close(((Spool *)spool)->file);
}

Spool *spool_new(Arena *arena, size_t columns, size_t rows_expected)
{
    Spool *spool = ARENA_NEW(arena, Spool, 1);
    size_t page_rows = MAX(MIN(rows_expected, CELLS_IN_MEMORY / columns), PAGE_ROWS_LEAST);
    *spool = (Spool){.columns = columns,
                     .page_rows = page_rows,
                     .pages = ARENA_NEW(arena, double, page_rows *columns),
                     .page_starts = ARENA_NEW(arena, size_t, columns),
                     .file = -1};
    return arena_own(arena, spool, close_file);
}

static void write_pages(Spool *spool)
{
    if (spool->file < 0 && !spool->failure) {
        g_autofree char *path = g_build_filename(g_get_tmp_dir(), "searchlab-XXXXXX", NULL);
        spool->file = g_mkstemp(path);
        spool->failure = spool->file < 0 || unlink(path) != 0 ? errno : 0;
    }
    if (!spool->failure && !write_all(spool->file, spool->pages, spool->columns * spool->page_rows * sizeof(double)))
        spool->failure = errno;
}

void spool_append(Spool *spool, const double *row)
{
    size_t place = spool->rows++ % spool->page_rows;
    if (place == 0 && spool->rows > 1)
        write_pages(spool);
    for (size_t column = 0; column < spool->columns; column++)
        spool->pages[column * spool->page_rows + place] = row[column];
}

void spool_end_writing(Spool *spool)
{
    if (spool->rows <= spool->page_rows)
        return;
    write_pages(spool);
    for (size_t column = 0; column < spool->columns; column++)
        spool->page_starts[column] = (spool->rows - 1) / spool->page_rows * spool->page_rows;
}

void spool_turn_to(Spool *spool, size_t column, size_t row)
{
    size_t page = row / spool->page_rows, size = spool->page_rows * sizeof(double);
    double *values = spool->pages + column * spool->page_rows;
    spool->page_starts[column] = page * spool->page_rows;
    ssize_t got =
        spool->failure ? 0 : pread(spool->file, values, size, (off_t)((page * spool->columns + column) * size));
    if (got == (ssize_t)size)
        return;
    if (!spool->failure)
        spool->failure = got < 0 ? errno : EIO;
    for (size_t i = 0; i < spool->page_rows; i++)
        values[i] = NAN;
}

bool spool_check(const Spool *spool, GError **error)
{
    return !spool->failure ||
           machine_fault(error, "cannot use a temporary file in %s: %s (TMPDIR names another folder)", g_get_tmp_dir(),
                         g_strerror(spool->failure));
}
