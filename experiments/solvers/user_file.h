/* A file of the user's that is a domain, an algorithm or a heuristic, and what loads the files of one language. */
#pragma once

#include "base/failure.h"
#include "core/config.h"

typedef enum PartKind { PART_DOMAIN, PART_ALGORITHM, PART_HEURISTIC, PART_KINDS } PartKind;

typedef struct UserFile {
    char *name, *path; /* as the user wrote it, and as it is opened */
    Place named_at;
    PartKind kind;
    const Domain *domain; /* that an algorithm or a heuristic was loaded for */
    const void *part;
    char *identity;        /* a hash of its code; the language sets it */
    struct Bridge *bridge; /* in Python */
    /* Optional: see config_compile. */
    bool (*compile)(const Problem *problem, const Config *config, Error *error);
} UserFile;

/* Each returns a part whose name is the file's, or is NULL if the language cannot give that kind of part. */
typedef struct FileLoader {
    const char *extension;
    const Domain *(*domain)(UserFile *file, GError **error);
    const Algorithm *(*algorithm)(UserFile *file, const Domain *domain, GError **error);
    const Heuristic *(*heuristic)(UserFile *file, const Domain *domain, GError **error);
} FileLoader;

extern const FileLoader c_loader, python_loader;

/* The file that a Domain, an Algorithm or a Heuristic came from; NULL for a built-in one. */
const UserFile *user_file_of(const void *part);
