#include "store/run_row.h"

static const RunField id_field = {"id", FIELD_Count, offsetof(Run, id), NULL};
static const RunField start_field = {"started_at", FIELD_Real, offsetof(Run, started_at), NULL};

static const RunField *field_named(const char *name)
{
    FOR_RUN_FIELDS (field)
        if (g_str_equal(field->name, name))
            return field;
    return g_str_equal(name, id_field.name) ? &id_field : &start_field;
}

Run sql_read_run(Query *row, int first)
{
    int count = sqlite3_column_count(row->statement);
    if (!row->fields) {
        row->fields = g_new(const RunField *, count);
        for (int column = first + 1; column < count; column++)
            row->fields[column] = field_named(sqlite3_column_name(row->statement, column));
    }
    Run run = blank_run;
    run.key.repeat = (uint32_t)sql_integer(row, first) - 1;
    for (int column = first + 1; column < count; column++) {
        const RunField *field = row->fields[column];
        if (field->type == FIELD_Real)
            RUN_FIELD(&run, field, Real) = sql_real(row, column);
        else if (field->type == FIELD_Count)
            RUN_FIELD(&run, field, Count) = sql_integer(row, column);
        else
            run_field_parse(&run, field, sql_text(row, column));
    }
    return run;
}

void sql_insert_run(Query *insert, const SqlValue *keys, const Run *run)
{
    enum { COLUMNS_MAX = 64 };
    SqlValue values[COLUMNS_MAX];
    char *texts[COLUMNS_MAX], **text = texts;
    int count = 0;
    for (; keys->type; keys++)
        values[count++] = *keys;
    values[count++] = SQL_COLUMN("repeat", run->key.repeat + 1);
    values[count++] = SQL_COLUMN("started_at", run->started_at);
    FOR_RUN_FIELDS (field) {
        g_assert(count + 1 < COLUMNS_MAX);
        values[count++] =
            sql_named(field->name, field->type == FIELD_Real    ? sql_of_real(RUN_FIELD(run, field, Real))
                                   : field->type == FIELD_Count ? sql_count(RUN_FIELD(run, field, Count))
                                                                : sql_of_text(*text++ = run_field_text(run, field)));
    }
    values[count] = SQL_END;
    sql_insert_values(insert, values);
    while (text > texts)
        g_free(*--text);
}
