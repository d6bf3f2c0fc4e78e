/* The expected values are SciPy 1.10's, from the function that each comment names. */
#include "support/testing.h"

#include <math.h>

#include "analysis/statistics.h"

#define assert_within(value, wanted, slack) assert_true(fabs((value) - (wanted)) <= (slack))
#define assert_near(value, wanted) assert_within(value, wanted, 1e-9)
#define SAMPLE                                                                                                         \
    {                                                                                                                  \
        1.83, 0.50, 1.62, 2.48, 1.68, 1.88, 1.55, 3.06, 1.30, 9.4                                                      \
    }

TEST(summaries) /* t.interval, gmean, numpy.quantile */
{
    double values[] = SAMPLE;
    Interval student = student_interval(values, 10), skewed = mean_interval(values, NULL, 10);
    assert_near(student.low, 0.7370416386931311);
    assert_near(student.high, 4.32295836130687);
    assert_true(skewed.low <= student.low && skewed.high > student.high);
    assert_near(statistic_of(STATISTIC_MEAN, values, 10), 2.53);
    assert_near(statistic_of(STATISTIC_GEOMEAN, values, 10), 1.9177762020209457);
    assert_near(statistic_of(STATISTIC_MEDIAN, values, 10), 1.755);
    assert_near(quantile_of(values, 10, 0.25), 1.5675);
    assert_near(quantile_of(values, 10, 0.75), 2.33);
    assert_true(statistic_of(STATISTIC_LEAST, values, 10) == 0.5 && statistic_of(STATISTIC_MOST, values, 10) == 9.4);
    assert_true(isnan(statistic_of(STATISTIC_MEAN, values, 0)) && isnan(mean_interval(values, NULL, 5).low));
    assert_true(isinf(statistic_of(STATISTIC_MEDIAN, (double[]){1, INFINITY, INFINITY, INFINITY}, 4)));
}

TEST(signed_ranks)
{
    double darwin[] = {6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75}, many[80];
    assert_near(signed_rank_p(darwin, 15), 0.041259765625); /* wilcoxon */
    assert_near(signed_rank_p((double[]){1, 1, -1, 2, 2, 3, -3, 4, 5, 5, 0, 0}, 12),
                0.060546875); /* permutation_test */
    for (int i = 0; i < 80; i++)
        many[i] = i * 37 % 23 - 9;
    assert_near(signed_rank_p(many, 80), 0.02688835357211165); /* wilcoxon, method="approx" */
    assert_true(isnan(signed_rank_p((double[]){1, 2, 3, 4, 5, 0, 0}, 7)));
}

TEST(holm) /* by hand: the least p times 4, the next times 3, and never falling */
{
    double p[] = {0.01, 0.04, NAN, 0.03, 0.005};
    holm_correct(p, 5);
    assert_near(p[0], 0.03);
    assert_near(p[1], 0.06);
    assert_near(p[3], 0.06);
    assert_near(p[4], 0.02);
    assert_true(isnan(p[2]));
}

TEST(logarithms)
{
    double xs[10], logs[] = SAMPLE;
    for (int i = 0; i < 10; i++) {
        xs[i] = i + 1;
        logs[i] = log(logs[i]);
    }
    Slope slope = fit_slope(xs, logs, 10); /* linregress; HC3's matrix form in NumPy, with 5 degrees of freedom */
    assert_near(slope.estimate, 0.14120323967445567);
    assert_near(slope.interval.low, -0.1602587290448891);
    assert_near(slope.interval.high, 0.4426652083938004);
    assert_near(slope.r_squared, 0.3382280239669938);
    assert_within(effective_branching(52, 5), 1.9167294162028434, 1e-6); /* optimize.brentq */
}

RUN_TESTS(cmocka_unit_test(summaries), cmocka_unit_test(signed_ranks), cmocka_unit_test(holm),
          cmocka_unit_test(logarithms))
