# In this folder, `gnuplot seconds-by-set.gp` draws seconds-by-set.svg again.
# For another format: gnuplot -e "format='pdf'" seconds-by-set.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,508 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1524 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,5.292in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'seconds-by-set.'.format

set lmargin at screen 0.1344
set rmargin at screen 0.9750
set tmargin at screen 0.9764
set bmargin at screen 0.3858
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [5.76:12.24]
set xtics noenhanced ("6" 6, \
    "7" 7, \
    "8" 8, \
    "9" 9, \
    "10" 10, \
    "11" 11, \
    "12" 12)
set label "Cities" noenhanced at screen 0.5547,0.3031 center

set logscale y
set yrange [2.03297528353e-06:0.0926527870851]
set ytics noenhanced ("" 3e-06 1, "" 4e-06 1, "" 5e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, \
    "10 µs" 1e-05, "" 2e-05 1, "" 3e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6e-05 1, "" 7e-05 1, "" 8e-05 1, "" 9e-05 1, \
    "100 µs" 0.0001, "" 0.0002 1, "" 0.0003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009 1, \
    "1 ms" 0.001, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009 1, \
    "10 ms" 0.01, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1)
set label "Mean time" noenhanced at screen 0.0219,0.6811 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70
set style line 4 linecolor '#000000' linewidth 1.4 dashtype (8,2,1,2) pointtype 12 pointsize 0.70
set style line 5 linecolor '#CC79A7' linewidth 1.4 dashtype (3,3) pointtype 2 pointsize 0.70
set style line 6 linecolor '#E69F00' linewidth 1.4 dashtype solid pointtype 11 pointsize 0.70
set style line 7 linecolor '#56B4E9' linewidth 1.4 dashtype (6,3) pointtype 6 pointsize 0.70
set style line 8 linecolor '#0072B2' linewidth 1.4 dashtype (1,2) pointtype 5 pointsize 0.70

plot \
    'seconds-by-set.dat' index 0 using 1:2 with lines linestyle 1, \
    'seconds-by-set.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "ucs" at screen 0.2742,0.2594, \
    'seconds-by-set.dat' index 1 using 1:2 with lines linestyle 2, \
    'seconds-by-set.dat' index 1 every 1::0 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "astar mst" at screen 0.2742,0.2260, \
    'seconds-by-set.dat' index 2 using 1:2 with lines linestyle 3, \
    'seconds-by-set.dat' index 2 every 1::0 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "astar one-tree" at screen 0.2742,0.1925, \
    'seconds-by-set.dat' index 3 using 1:2 with lines linestyle 4, \
    'seconds-by-set.dat' index 3 every 1::0 using 1:2 with points linestyle 4 pointsize 0.7, \
    keyentry with linespoints linestyle 4 pointsize 0.7 title "astar exact" at screen 0.2742,0.1591, \
    'seconds-by-set.dat' index 4 using 1:2 with lines linestyle 5, \
    'seconds-by-set.dat' index 4 every 1::0 using 1:2 with points linestyle 5 pointsize 0.7, \
    keyentry with linespoints linestyle 5 pointsize 0.7 title "dfbnb zero" at screen 0.2742,0.1256, \
    'seconds-by-set.dat' index 5 using 1:2 with lines linestyle 6, \
    'seconds-by-set.dat' index 5 every 1::0 using 1:2 with points linestyle 6 pointsize 0.7, \
    keyentry with linespoints linestyle 6 pointsize 0.7 title "dfbnb mst" at screen 0.2742,0.0921, \
    'seconds-by-set.dat' index 6 using 1:2 with lines linestyle 7, \
    'seconds-by-set.dat' index 6 every 1::0 using 1:2 with points linestyle 7 pointsize 0.7, \
    keyentry with linespoints linestyle 7 pointsize 0.7 title "dfbnb one-tree" at screen 0.2742,0.0587, \
    'seconds-by-set.dat' index 7 using 1:2 with lines linestyle 8, \
    'seconds-by-set.dat' index 7 every 1::0 using 1:2 with points linestyle 8 pointsize 0.7, \
    keyentry with linespoints linestyle 8 pointsize 0.7 title "dfbnb one-tree branching=edge initial_tour=true" at screen 0.2742,0.0252
unset output
