/* A whole Domain from SimpleRules:
 *
 *     DEFINE_DOMAIN(jugs, .rules = {.count_moves = count_moves, .apply = pour, .is_goal = is_goal}, .example = "0 0");
 *
 * The arguments after the name are fields of Domain, and replace the defaults. */
#pragma once

#include "core/config.h"
#ifndef SL_USER_FILE
#include "algorithms/kernels.h"
#endif

#include <string.h>

typedef struct SimpleModel {
    Model base;
    Shape *shape;
    State *start;
    int state_size, number_size; /* sizeof(State), and the size of each number in it */
} SimpleModel;

typedef struct SimpleProblem {
    Problem base;
    const Shape *shape;
    const State *start;
    Rules forward, reverse;
    Settings options;
} SimpleProblem;

/* searchlab defines SL_SHAPE, as the Shape's bytes, when it compiles a file for one Shape. */
#ifdef SL_SHAPE
alignas(16) static const unsigned char sl_shape_bytes[] = {SL_SHAPE};
#define CONSTANT_SHAPE ((const Shape *)(const void *)sl_shape_bytes)
#else
#define CONSTANT_SHAPE ((const Shape *)NULL)
#endif

SL_INLINE const Shape *shape_of(const Problem *problem)
{
    const Shape *constant = CONSTANT_SHAPE;
    return constant ? constant : ((const SimpleProblem *)problem)->shape;
}

/* The state toward which a heuristic estimates: the goal, or the start once the problem is turned. */
SL_INLINE const State *goal_of(const Problem *problem, StateRoom *room)
{
    problem->reverse->start(problem, state_in(room));
    return state_in(room);
}

/* For a `read` of your own: the whole numbers of a text, split by spaces, commas or brackets. Returns how many there
 * are, or -1 with an error. */
int scan_numbers(const char *text, int64_t *numbers, int room, Error *error);

Model *simple_read(const Domain *domain, int state_size, int number_size, Pool *pool, const char *text, Error *error);
void simple_write(const Model *model, Text *text);
Problem *simple_make_problem(const Rules *rules, Pool *pool, const Model *model, const Settings *options, Error *error);
/* For Domain.turn. Name it only if every heuristic of the domain takes its goal from goal_of, and keeps whatever it
 * prepares in its HeuristicData. */
Problem *simple_turn(Pool *pool, const Problem *problem);
void simple_describe(const Problem *problem, Text *options);
void simple_choose(const Problem *problem, Config *config);
void simple_show_state(const Problem *problem, const State *state, Text *text);
void simple_write_solution(const Problem *problem, const Move *moves, size_t count, Text *text);
bool simple_replay(const Problem *problem, const char *solution, Cost *cost, uint64_t *length, Error *error);
void simple_show_solution(const Problem *problem, const char *solution, bool steps, Text *text);

/* Replaces the draft's problem, or the domain's example if the draft is empty, by a solvable one with the same Shape.
 * It lies Recipe.walk random moves from the goal, or from the start where the rules give no goal. */
bool draw_by_walk(const Domain *domain, const Recipe *recipe, Random *random, Draft *draft, Error *error);

/* Notes, as the problem's fault, what is wrong in that state. */
void state_fault(const Problem *problem, const State *state, const char *fault);
/* Of a move when going backwards: the cost of the cheapest move that takes it back. */
Cost simple_cost_back(const Problem *problem, const State *state, Move move);
/* Notes the fault, and returns a cost with which the search can go on until it sees that. */
Cost simple_bad_cost(const Problem *problem, const State *state, Cost cost);

/* So a path of a thousand moves stays within COST_MAX. */
#define MOVE_COST_MAX (COST_MAX >> 10)

SL_INLINE void simple_start(const Problem *problem, State *state)
{
    memcpy(state, ((const SimpleProblem *)problem)->start, (size_t)problem->state_bytes);
}

/* A key is the state's own bytes. The result is 0 if it depends on a Shape that is not given. */
SL_INLINE int simple_key_words(const SimpleRules *rules, const Shape *shape, int state_size)
{
    return !rules->used_bytes || state_size <= 8 ? (state_size + 7) / 8
           : shape                               ? (rules->used_bytes(shape) + 7) / 8
                                                 : 0;
}

SL_INLINE void simple_copy_key(const Problem *problem, void *to, const void *from, int words)
{
    memcpy(to, from, 8 * (size_t)(words ? words : problem->key_words));
}

SL_INLINE Move simple_next_move(const SimpleRules *rules, const Problem *problem, const State *state, Move last,
                                int32_t *cursor)
{
    const Move back = rules->inverse && last != NO_MOVE ? rules->inverse(problem, last) : NO_MOVE;
    for (const int count = rules->count_moves(problem, state); *cursor < count;) {
        if (*cursor < 0)
            __builtin_unreachable(); /* so the caller need not compare each move with NO_MOVE */
        const Move move = rules->first_move + (*cursor)++;
        if (LIKELY(move != back) && (!rules->allows || rules->allows(problem, state, move)))
            return move;
    }
    return NO_MOVE;
}

SL_INLINE Cost simple_cost(const SimpleRules *rules, const Problem *problem, const State *state, Move move)
{
    const Cost cost = rules->cost ? rules->cost(problem, state, move) : 1;
    return LIKELY(cost >= 0 && cost <= MOVE_COST_MAX) ? cost : simple_bad_cost(problem, state, cost);
}

/* The compiler may leave anything between the fields of a struct, and those bytes are part of the key. */
#if __has_builtin(__builtin_clear_padding)
#define CLEAR_PADDING(state) __builtin_clear_padding(state)
#else
#define CLEAR_PADDING(state) (void)(state)
#endif

#define SIMPLE_KEY_WORDS simple_key_words(&sl_this_domain->rules, CONSTANT_SHAPE, sizeof(State))

/* The Rules of the file's domain. Within a function, all their fields fold to constants. */
#define SIMPLE_RULES                                                                                                   \
    ((const Rules){.state_bytes = (sizeof(State) + 7) / 8 * 8,                                                         \
                   .key_words = SIMPLE_KEY_WORDS,                                                                      \
                   .many_moves = true,                                                                                 \
                   .start = simple_start,                                                                              \
                   .is_goal = sl_this_domain->rules.is_goal,                                                           \
                   .next_move = sl_next_move,                                                                          \
                   .cost = sl_cost,                                                                                    \
                   .apply = sl_this_domain->rules.apply,                                                               \
                   .undo = sl_this_domain->rules.undo,                                                                 \
                   .pack = sl_pack,                                                                                    \
                   .unpack = sl_unpack})

/* clang-format off */
#define DEFINE_SIMPLE_FUNCTIONS                                                                                        \
    SL_INLINE Move sl_next_move(const Problem *problem, const State *state, Move last, int32_t *cursor)                \
    {                                                                                                                  \
        return simple_next_move(&sl_this_domain->rules, problem, state, last, cursor);                                 \
    }                                                                                                                  \
    SL_INLINE Cost sl_cost(const Problem *problem, const State *state, Move move)                                      \
    {                                                                                                                  \
        return simple_cost(&sl_this_domain->rules, problem, state, move);                                              \
    }                                                                                                                  \
    SL_INLINE void sl_pack(const Problem *problem, const State *state, uint64_t *key)                                  \
    {                                                                                                                  \
        CLEAR_PADDING((State *)state);                                                                                 \
        simple_copy_key(problem, key, state, SIMPLE_KEY_WORDS);                                                        \
    }                                                                                                                  \
    SL_INLINE void sl_unpack(const Problem *problem, const uint64_t *key, State *state)                                \
    {                                                                                                                  \
        simple_copy_key(problem, state, key, SIMPLE_KEY_WORDS);                                                        \
    }                                                                                                                  \
    static Model *sl_read(Pool *pool, const char *text, Error *error)                                                  \
    {                                                                                                                  \
        return simple_read(sl_this_domain, sizeof(State), alignof(State), pool, text, error);                          \
    }                                                                                                                  \
    static Problem *sl_make_problem(Pool *pool, const Model *model, const Settings *options, Error *error)             \
    {                                                                                                                  \
        return simple_make_problem(&SIMPLE_RULES, pool, model, options, error);                                        \
    }                                                                                                                  \
    static inline bool sl_draw(const Recipe *recipe, Random *random, Draft *draft, Error *error)                       \
    {                                                                                                                  \
        return draw_by_walk(sl_this_domain, recipe, random, draft, error);                                             \
    }

/* Defines `const Domain ID_domain`. A file has one. */
#define DEFINE_DOMAIN(id, ...)                                                                                         \
    _Static_assert(sizeof(State) <= 8UL * KEY_WORDS_MAX, "a State may have up to 640 bytes");                          \
    extern const Domain id##_domain;                                                                                   \
    static const Domain *const sl_this_domain = &id##_domain;                                                          \
    static const Kernel sl_kernels[5];                                                                                 \
    DEFINE_SIMPLE_FUNCTIONS                                                                                            \
    EXPORT_PART(Domain, sl_domain, id##_domain)                                                                        \
    _Pragma("GCC diagnostic ignored \"-Woverride-init\"")                                                              \
    const Domain id##_domain = {                                                                                       \
        .name = #id, .help = "your own domain", .example = "", .offers = OFFERS_PATHS,                                 \
        .problem_help = "the numbers of the start", .solution_help = "the moves, with spaces between them",            \
        .kernels = sl_kernels, .generator.takes = TAKES_WALK, .generator.draw = sl_draw,                               \
        .read = sl_read, .write = simple_write, .make_problem = sl_make_problem,                                       \
        .describe = simple_describe, .choose = simple_choose, .write_solution = simple_write_solution,                 \
        .replay = simple_replay, .show_solution = simple_show_solution, .show_state = simple_show_state,               \
        __VA_ARGS__}

/* After DEFINE_DOMAIN, this compiles the usual searches into the program, for no heuristic and for that Estimator.
 * A user's file has no need of it, as each search is compiled when it is first used. */
#ifdef SL_USER_FILE
#define DEFINE_BUILT_IN_KERNELS(chosen) extern const Domain *const sl_domain
#else
#define DEFINE_BUILT_IN_KERNELS(chosen)                                                                                \
    DEFINE_BFS(sl_bfs, SIMPLE_RULES)                                                                                   \
    DEFINE_BEST_FIRST(sl_blind, SIMPLE_RULES, zero_estimator)                                                          \
    DEFINE_BEST_FIRST(sl_informed, SIMPLE_RULES, chosen)                                                               \
    DEFINE_IDASTAR(sl_idastar, SIMPLE_RULES, chosen)                                                                   \
    static const Kernel sl_kernels[5] = {                                                                              \
        {bfs_solve, sl_bfs, .name = KERNEL_INLINED},                                                                   \
        {best_first_solve, sl_blind, .name = KERNEL_INLINED},                                                          \
        {best_first_solve, sl_informed, .name = KERNEL_INLINED, .estimator = &(chosen)},                               \
        {idastar_solve, sl_idastar, .name = KERNEL_INLINED, .estimator = &(chosen)}}
#endif
/* clang-format on */
