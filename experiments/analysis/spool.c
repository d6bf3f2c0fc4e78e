#include "analysis/spool.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum { CELLS_IN_MEMORY = 1 << 18, PAGE_ROWS_LEAST = 16 };

Spool *spool_new(size_t columns, size_t rows_expected)
{
    Spool *spool = g_new(Spool, 1);
    size_t page_rows = MAX(MIN(rows_expected, CELLS_IN_MEMORY / columns), PAGE_ROWS_LEAST);
    *spool = (Spool){.columns = columns,
                     .page_rows = page_rows,
                     .pages = g_new0(double, columns *page_rows),
                     .page_starts = g_new0(size_t, columns),
                     .file = -1};
    return spool;
}

void spool_free(Spool *spool)
{
    if (spool->file >= 0)
        close(spool->file);
    g_free(spool->pages);
    g_free(spool->page_starts);
    g_free(spool);
}

static void write_pages(Spool *spool)
{
    if (spool->file < 0 && !spool->failure) {
        g_autofree char *path = g_build_filename(g_get_tmp_dir(), "searchlab-XXXXXX", NULL);
        spool->file = g_mkstemp(path);
        spool->failure = spool->file < 0 || unlink(path) != 0 ? errno : 0;
    }
    size_t size = spool->columns * spool->page_rows * sizeof(double);
    for (size_t done = 0; !spool->failure && done < size;) {
        ssize_t written = write(spool->file, (const char *)spool->pages + done, size - done);
        spool->failure = written < 0 && errno != EINTR ? errno : 0;
        done += (size_t)MAX(written, 0);
    }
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
