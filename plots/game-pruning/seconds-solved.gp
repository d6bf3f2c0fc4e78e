# In this folder, `gnuplot seconds-solved.gp` draws seconds-solved.svg again.
# For another format: gnuplot -e "format='pdf'" seconds-solved.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,491 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1473 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,5.115in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'seconds-solved.'.format

set lmargin at screen 0.0906
set rmargin at screen 0.9672
set tmargin at screen 0.9756
set bmargin at screen 0.3646
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [5.2916258669e-07:0.147947950406]
set xtics noenhanced ("" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, \
    "1 µs" 1e-06, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 5e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, \
    "10 µs" 1e-05, "" 2e-05 1, "" 3e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6e-05 1, "" 7e-05 1, "" 8e-05 1, "" 9e-05 1, \
    "100 µs" 0.0001, "" 0.0002 1, "" 0.0003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009 1, \
    "1 ms" 0.001, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009 1, \
    "10 ms" 0.01, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, \
    "100 ms" 0.1)
set label "Time" noenhanced at screen 0.5289,0.2790 center

set yrange [-1.6:41.6]
set ytics noenhanced ("0" 0, \
    "10" 10, \
    "20" 20, \
    "30" 30, \
    "40" 40)
set label "Instances solved" noenhanced at screen 0.0219,0.6701 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70
set style line 4 linecolor '#000000' linewidth 1.4 dashtype (8,2,1,2) pointtype 12 pointsize 0.70
set style line 5 linecolor '#CC79A7' linewidth 1.4 dashtype (3,3) pointtype 2 pointsize 0.70
set style line 6 linecolor '#E69F00' linewidth 1.4 dashtype solid pointtype 11 pointsize 0.70
set style line 7 linecolor '#56B4E9' linewidth 1.4 dashtype (6,3) pointtype 6 pointsize 0.70

plot \
    'seconds-solved.dat' index 0 using 1:2 with steps linestyle 1, \
    'seconds-solved.dat' index 0 every 7::4 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "minimax zero" at screen 0.0992,0.2338, \
    'seconds-solved.dat' index 1 using 1:2 with steps linestyle 2, \
    'seconds-solved.dat' index 1 every 7::3 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "alphabeta zero" at screen 0.0992,0.1992, \
    'seconds-solved.dat' index 2 using 1:2 with steps linestyle 3, \
    'seconds-solved.dat' index 2 every 7::2 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "alphabeta zero transposition=true" at screen 0.0992,0.1646, \
    'seconds-solved.dat' index 3 using 1:2 with steps linestyle 4, \
    'seconds-solved.dat' index 3 every 7::4 using 1:2 with points linestyle 4 pointsize 0.7, \
    keyentry with linespoints linestyle 4 pointsize 0.7 title "alphabeta zero ordering=true" at screen 0.0992,0.1299, \
    'seconds-solved.dat' index 4 using 1:2 with steps linestyle 5, \
    'seconds-solved.dat' index 4 every 7::0 using 1:2 with points linestyle 5 pointsize 0.7, \
    keyentry with linespoints linestyle 5 pointsize 0.7 title "alphabeta zero ordering=true transposition=true" at screen 0.0992,0.0953, \
    'seconds-solved.dat' index 5 using 1:2 with steps linestyle 6, \
    'seconds-solved.dat' index 5 every 7::1 using 1:2 with points linestyle 6 pointsize 0.7, \
    keyentry with linespoints linestyle 6 pointsize 0.7 title "alphabeta zero ordering=true transposition=true foresight=true" at screen 0.0992,0.0607, \
    'seconds-solved.dat' index 6 using 1:2 with steps linestyle 7, \
    'seconds-solved.dat' index 6 every 7::1 using 1:2 with points linestyle 7 pointsize 0.7, \
    keyentry with linespoints linestyle 7 pointsize 0.7 title "alphabeta zero ordering=true transposition=true foresight=true null_window=true" at screen 0.0992,0.0261
unset output
