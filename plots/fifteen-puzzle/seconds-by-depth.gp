# In this folder, `gnuplot seconds-by-depth.gp` draws seconds-by-depth.svg again.
# For another format: gnuplot -e "format='pdf'" seconds-by-depth.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,491 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1473 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,5.115in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'seconds-by-depth.'.format

set lmargin at screen 0.1344
set rmargin at screen 0.9750
set tmargin at screen 0.9756
set bmargin at screen 0.3646
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [29.52:42.48]
set xtics noenhanced ("30" 30, \
    "32" 32, \
    "34" 34, \
    "36" 36, \
    "38" 38, \
    "40" 40, \
    "42" 42)
set label "Depth (moves of an optimal solution)" noenhanced at screen 0.5547,0.2790 center

set logscale y
set yrange [8.28850497933e-05:0.079836822362]
set ytics noenhanced ("" 9e-05 1, \
    "100 µs" 0.0001, "" 0.0002 1, "" 0.0003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009 1, \
    "1 ms" 0.001, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009 1, \
    "10 ms" 0.01, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1)
set label "Mean time" noenhanced at screen 0.0219,0.6701 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70
set style line 4 linecolor '#000000' linewidth 1.4 dashtype (8,2,1,2) pointtype 12 pointsize 0.70
set style line 5 linecolor '#CC79A7' linewidth 1.4 dashtype (3,3) pointtype 2 pointsize 0.70
set style line 6 linecolor '#E69F00' linewidth 1.4 dashtype solid pointtype 11 pointsize 0.70
set style line 7 linecolor '#56B4E9' linewidth 1.4 dashtype (6,3) pointtype 6 pointsize 0.70

plot \
    'seconds-by-depth.dat' index 0 using 1:2 with lines linestyle 1, \
    'seconds-by-depth.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "idastar misplaced" at screen 0.3234,0.2338, \
    'seconds-by-depth.dat' index 1 using 1:2 with lines linestyle 2, \
    'seconds-by-depth.dat' index 1 every 1::0 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "idastar manhattan" at screen 0.3234,0.1992, \
    'seconds-by-depth.dat' index 2 using 1:2 with lines linestyle 3, \
    'seconds-by-depth.dat' index 2 every 1::0 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "idastar linear-conflict" at screen 0.3234,0.1646, \
    'seconds-by-depth.dat' index 3 using 1:2 with lines linestyle 4, \
    'seconds-by-depth.dat' index 3 every 1::0 using 1:2 with points linestyle 4 pointsize 0.7, \
    keyentry with linespoints linestyle 4 pointsize 0.7 title "idastar walking-distance" at screen 0.3234,0.1299, \
    'seconds-by-depth.dat' index 4 using 1:2 with lines linestyle 5, \
    'seconds-by-depth.dat' index 4 every 1::0 using 1:2 with points linestyle 5 pointsize 0.7, \
    keyentry with linespoints linestyle 5 pointsize 0.7 title "idastar pdb patterns=5-5-5 combine=max" at screen 0.3234,0.0953, \
    'seconds-by-depth.dat' index 5 using 1:2 with lines linestyle 6, \
    'seconds-by-depth.dat' index 5 every 1::0 using 1:2 with points linestyle 6 pointsize 0.7, \
    keyentry with linespoints linestyle 6 pointsize 0.7 title "idastar pdb patterns=5-5-5" at screen 0.3234,0.0607, \
    'seconds-by-depth.dat' index 6 using 1:2 with lines linestyle 7, \
    'seconds-by-depth.dat' index 6 every 1::0 using 1:2 with points linestyle 7 pointsize 0.7, \
    keyentry with linespoints linestyle 7 pointsize 0.7 title "idastar pdb patterns=6-6-3" at screen 0.3234,0.0261
unset output
