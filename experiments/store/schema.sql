-- Format 2. Users query the views `results`, `metrics` and `solutions`, which schema.c defines over these tables.
-- A column that format 1 lacks must allow NULL or have a default; see schema.c.

CREATE TABLE experiments (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    plan_id INTEGER REFERENCES plans, -- the latest
    spec_file TEXT, -- the spec that it belongs to
    wording TEXT, -- JSON, from a `report SPEC` since the last `run`; see wording.h
    formats TEXT -- unused, but `merge` expects it of every file of this format
) STRICT;

-- A spec together with the runs that it asked for.
CREATE TABLE plans (
    id INTEGER PRIMARY KEY,
    experiment_id INTEGER NOT NULL REFERENCES experiments,
    hash TEXT NOT NULL, -- of the spec's text, the instances and the configurations' identities
    used_at REAL NOT NULL, -- times are in seconds since 1970
    title TEXT,
    domain TEXT NOT NULL,
    game INTEGER NOT NULL, -- a cost is then a position's value, and less is not better
    spec TEXT NOT NULL,
    spec_path TEXT NOT NULL, -- as the user named it
    command TEXT NOT NULL, -- the shell line that repeats it
    sets TEXT NOT NULL, -- a JSON array of {label, count, method, seed, file, parameters}
    repeats INTEGER NOT NULL,
    runs INTEGER NOT NULL, -- how many it asks for
    gate TEXT, -- the spec's, as JSON
    UNIQUE (experiment_id, hash)
) STRICT;

-- Large problems that many instances share, such as maps. Those instances' `problem` is 'stored:' and the hash.
CREATE TABLE problems (
    hash TEXT PRIMARY KEY,
    text TEXT NOT NULL
) STRICT;

-- `plan_id` and the columns after it are those of the latest plan that had the instance.
CREATE TABLE instances (
    id INTEGER PRIMARY KEY,
    experiment_id INTEGER NOT NULL REFERENCES experiments,
    hash INTEGER NOT NULL, -- the 64 bits of problem_hash
    occurrence INTEGER NOT NULL, -- 0, unless the plan has the same problem earlier
    domain TEXT NOT NULL,
    plan_id INTEGER NOT NULL REFERENCES plans,
    position INTEGER NOT NULL, -- in the plan, from 0
    instance_set TEXT NOT NULL,
    name TEXT NOT NULL,
    problem TEXT NOT NULL,
    options TEXT NOT NULL, -- JSON
    depth INTEGER, -- that the set asked for
    optimal REAL, -- known beforehand
    tolerance REAL, -- of `optimal`, from the digits that its file gives
    UNIQUE (experiment_id, hash, occurrence)
) STRICT;

-- All that makes two runs the same but for the problem and the repeat number.
CREATE TABLE configs (
    id INTEGER PRIMARY KEY,
    experiment_id INTEGER NOT NULL REFERENCES experiments,
    identity TEXT NOT NULL, -- a hash of the configuration, limits, label, build and the user's code
    plan_id INTEGER NOT NULL REFERENCES plans, -- the latest plan that had it
    position INTEGER NOT NULL, -- in that plan, from 0
    name TEXT NOT NULL,
    algorithm TEXT NOT NULL,
    heuristic TEXT,
    weight REAL,
    options TEXT NOT NULL, -- JSON, defaults included
    domain_options TEXT NOT NULL, -- those of `options` that are the domain's
    label TEXT,
    time_limit REAL, -- 0 is none
    memory_limit INTEGER, -- likewise; NULL is the batch's default
    node_limit INTEGER,
    unfinished INTEGER NOT NULL DEFAULT 0, -- the last `run` of it was interrupted, or was a shard
    display_name TEXT, -- what reports call it, from the latest plan that had it
    UNIQUE (identity, experiment_id)
) STRICT;

CREATE TABLE origins (
    id INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE, -- of the other columns
    revision TEXT,
    dirty INTEGER NOT NULL,
    build TEXT NOT NULL,
    compiler TEXT,
    flags TEXT
) STRICT;

-- One invocation.
CREATE TABLE batches (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE, -- names it across databases
    started_at REAL NOT NULL,
    machine TEXT NOT NULL,
    cpu TEXT NOT NULL,
    cores INTEGER NOT NULL,
    memory INTEGER NOT NULL,
    system TEXT NOT NULL,
    jobs INTEGER NOT NULL,
    default_memory_limit INTEGER NOT NULL,
    version TEXT NOT NULL, -- of searchlab
    conditions TEXT -- all but the code that times depend on; they compare only where this is equal
) STRICT;

-- It also has a column for each row of the table in model/measures.h.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    instance_id INTEGER NOT NULL REFERENCES instances,
    config_id INTEGER NOT NULL REFERENCES configs,
    repeat INTEGER NOT NULL, -- from 1
    superseded INTEGER NOT NULL DEFAULT 0, -- the row's own id, once the same run has a newer row
    batch_id INTEGER NOT NULL REFERENCES batches,
    origin_id INTEGER NOT NULL REFERENCES origins,
    started_at REAL NOT NULL,
    status TEXT NOT NULL,
    UNIQUE (instance_id, config_id, repeat, superseded)
) STRICT;

-- What a report shows besides the runs: traces and drawings as JSON, and the spec's own files in base 64.
CREATE TABLE attachments (
    plan_id INTEGER NOT NULL REFERENCES plans,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (plan_id, name)
) STRICT;

-- One repetition of a microbenchmark.
CREATE TABLE benchmarks (
    id INTEGER PRIMARY KEY,
    batch_id INTEGER NOT NULL REFERENCES batches,
    origin_id INTEGER NOT NULL REFERENCES origins,
    label TEXT,
    name TEXT NOT NULL,
    repeat INTEGER NOT NULL, -- from 1
    started_at REAL NOT NULL,
    iterations INTEGER,
    seconds REAL, -- of one iteration
    cpu_seconds REAL,
    items INTEGER, -- the moves, estimates, entries or expansions in one iteration
    experiment TEXT NOT NULL DEFAULT 'bench', -- the spec that names it, if one does
    status TEXT NOT NULL DEFAULT 'solved',
    message TEXT, -- why it failed or was skipped
    metrics TEXT, -- its counters, as a JSON object
    instruction_counter TEXT,
    repetitions INTEGER, -- that the row is the mean of, when its file had only their summary
    cv REAL, -- their standard deviation, as a share of that mean
    gate TEXT, -- as in `plans`
    UNIQUE (batch_id, origin_id, experiment, name, repeat)
) STRICT;

-- What `track` saw a configuration or a benchmark read of its commit. Two with one digest run the same code.
CREATE TABLE opened_files (
    identity TEXT NOT NULL, -- the configuration's, or the `build` of the benchmark's origin
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (identity, name)
) STRICT;

-- What the program's own search found, to check solvers against.
CREATE TABLE optima (
    experiment TEXT NOT NULL,
    hash INTEGER NOT NULL, -- as in `instances`
    cost REAL, -- infinite if there is no solution; NULL if the search was stopped
    solution TEXT,
    PRIMARY KEY (experiment, hash)
) STRICT;

-- Commits that `track` could not build.
CREATE TABLE broken_builds (
    revision TEXT NOT NULL,
    command TEXT NOT NULL, -- the shell line that failed; '' when there was none, and the solver was missing
    tried_at REAL NOT NULL,
    message TEXT NOT NULL, -- the end of its output
    PRIMARY KEY (revision, command)
) STRICT;
