/* Every interval should hold the true value in 95% of samples, and the test should be wrong in at most 5%. With 2,000
 * seeded samples the simulation itself is uncertain by half a point, so 93.5% passes. */
#include "support/testing.h"

#include <gsl/gsl_randist.h>

#include "analysis/statistics.h"

enum { SAMPLES = 2000, COVERED_LEAST = 1870, SIZE_MOST = 100 };

static const size_t sizes[] = {SAMPLE_LEAST, 10, 30, SIZE_MOST};
static gsl_rng *rng;

static double normal(void)
{
    return 10 + gsl_ran_ugaussian(rng);
}

static double flat(void)
{
    return gsl_ran_flat(rng, 9, 11);
}

static double long_tails(void)
{
    return 10 + gsl_ran_laplace(rng, 1);
}

/* The nodes of A* on random 8-puzzles are close to this. */
static double exponential(void)
{
    return gsl_ran_exponential(rng, 10);
}

static double lognormal(void)
{
    return 10 * gsl_ran_lognormal(rng, -0.5, 1);
}

/* And those of IDA* on 15-puzzles to this. */
static double wide_lognormal(void)
{
    return 10 * gsl_ran_lognormal(rng, -2, 2);
}

/* The mean of every population is 10. */
static void assert_covers(Interval (*method)(const double *, size_t), double (*draw)(void))
{
    for (size_t s = 0; s < COUNT_OF(sizes); s++) {
        int covered = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            double values[SIZE_MOST];
            for (size_t i = 0; i < sizes[s]; i++)
                values[i] = draw();
            Interval interval = method(values, sizes[s]);
            covered += interval.low <= 10 && 10 <= interval.high;
        }
        assert_in_range(covered, COVERED_LEAST, SAMPLES);
    }
}

TEST(ratios_and_geometric_means)
{
    rng = gsl_rng_alloc(gsl_rng_mt19937);
    assert_covers(student_interval, normal);
    assert_covers(student_interval, flat);
    assert_covers(student_interval, long_tails);
    gsl_rng_free(rng);
}

static Interval interval_of_one_stratum(const double *values, size_t count)
{
    return mean_interval(values, NULL, count);
}

TEST(means)
{
    double (*populations[])(void) = {normal, flat, long_tails, exponential, lognormal, wide_lognormal};
    rng = gsl_rng_alloc(gsl_rng_mt19937);
    for (size_t i = 0; i < COUNT_OF(populations); i++)
        assert_covers(interval_of_one_stratum, populations[i]);
    gsl_rng_free(rng);
}

/* Five depths, each with ten times the nodes of the last, and with a short tail or a long one. */
TEST(means_of_strata)
{
    enum { EACH = 8, COUNT = 5 * EACH };
    const double mean = 11111 / 5.0;
    rng = gsl_rng_alloc(gsl_rng_mt19937);
    for (double (**draw)(void) = (double (*[])(void)){normal, lognormal, wide_lognormal, NULL}; *draw; draw++) {
        int covered = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            double values[COUNT];
            unsigned depths[COUNT];
            for (unsigned i = 0; i < COUNT; i++) {
                depths[i] = i / EACH;
                values[i] = pow(10, depths[i]) * (*draw)() / 10;
            }
            Interval interval = mean_interval(values, depths, COUNT);
            covered += interval.low <= mean && mean <= interval.high;
            assert_true(*draw != normal || interval.high < 2 * mean);
        }
        assert_in_range(covered, COVERED_LEAST, SAMPLES);
    }
    gsl_rng_free(rng);
}

/* As with random boards, most instances lie at the greater depths; the scatter is even, or greatest at the few. */
TEST(growth)
{
    rng = gsl_rng_alloc(gsl_rng_mt19937);
    for (size_t trial = 0; trial < 2 * COUNT_OF(sizes); trial++) {
        int covered = 0;
        size_t size = sizes[trial / 2];
        for (int sample = 0; sample < SAMPLES; sample++) {
            double xs[SIZE_MOST], ys[SIZE_MOST];
            for (size_t i = 0; i < size; i++) {
                xs[i] = floor(sqrt((double)(i * 100) / (double)size));
                ys[i] = 0.5 * xs[i] + gsl_ran_gaussian(rng, trial % 2 ? 11 - xs[i] : 1);
            }
            Interval interval = fit_slope(xs, ys, size).interval;
            covered += interval.low <= 0.5 && 0.5 <= interval.high;
        }
        assert_in_range(covered, COVERED_LEAST, SAMPLES);
    }
    gsl_rng_free(rng);
}

TEST(signed_ranks)
{
    rng = gsl_rng_alloc(gsl_rng_mt19937);
    for (size_t s = 0; s < COUNT_OF(sizes); s++) {
        int accepted = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            double differences[SIZE_MOST];
            for (size_t i = 0; i < sizes[s]; i++)
                differences[i] = round(exponential()) - round(exponential());
            accepted += !(signed_rank_p(differences, sizes[s]) < 0.05);
        }
        assert_in_range(accepted, COVERED_LEAST, SAMPLES);
    }
    gsl_rng_free(rng);
}

RUN_TESTS(cmocka_unit_test(ratios_and_geometric_means), cmocka_unit_test(means), cmocka_unit_test(means_of_strata),
          cmocka_unit_test(growth), cmocka_unit_test(signed_ranks))
