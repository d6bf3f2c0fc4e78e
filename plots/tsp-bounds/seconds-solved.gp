# In this folder, `gnuplot seconds-solved.gp` draws seconds-solved.svg again.
# For another format: gnuplot -e "format='pdf'" seconds-solved.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,508 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1524 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,5.292in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'seconds-solved.'.format

set lmargin at screen 0.1016
set rmargin at screen 0.9672
set tmargin at screen 0.9764
set bmargin at screen 0.3858
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [9.32893573869e-07:0.249612877231]
set xtics noenhanced ("1 µs" 1e-06, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 5e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, \
    "10 µs" 1e-05, "" 2e-05 1, "" 3e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6e-05 1, "" 7e-05 1, "" 8e-05 1, "" 9e-05 1, \
    "100 µs" 0.0001, "" 0.0002 1, "" 0.0003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009 1, \
    "1 ms" 0.001, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009 1, \
    "10 ms" 0.01, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, \
    "100 ms" 0.1, "" 0.2 1)
set label "Time" noenhanced at screen 0.5344,0.3031 center

set yrange [-4.8:124.8]
set ytics noenhanced ("0" 0, \
    "20" 20, \
    "40" 40, \
    "60" 60, \
    "80" 80, \
    "100" 100, \
    "120" 120)
set label "Instances solved" noenhanced at screen 0.0219,0.6811 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.55
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.55
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.55
set style line 4 linecolor '#000000' linewidth 1.4 dashtype (8,2,1,2) pointtype 12 pointsize 0.55
set style line 5 linecolor '#CC79A7' linewidth 1.4 dashtype (3,3) pointtype 2 pointsize 0.55
set style line 6 linecolor '#E69F00' linewidth 1.4 dashtype solid pointtype 11 pointsize 0.55
set style line 7 linecolor '#56B4E9' linewidth 1.4 dashtype (6,3) pointtype 6 pointsize 0.55
set style line 8 linecolor '#0072B2' linewidth 1.4 dashtype (1,2) pointtype 5 pointsize 0.55

plot \
    'seconds-solved.dat' index 0 using 1:2 with steps linestyle 1, \
    'seconds-solved.dat' index 0 every 15::8 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "ucs" at screen 0.2742,0.2594, \
    'seconds-solved.dat' index 1 using 1:2 with steps linestyle 2, \
    'seconds-solved.dat' index 1 every 18::12 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "astar mst" at screen 0.2742,0.2260, \
    'seconds-solved.dat' index 2 using 1:2 with steps linestyle 3, \
    'seconds-solved.dat' index 2 every 16::10 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "astar one-tree" at screen 0.2742,0.1925, \
    'seconds-solved.dat' index 3 using 1:2 with steps linestyle 4, \
    'seconds-solved.dat' index 3 every 15::10 using 1:2 with points linestyle 4 pointsize 0.7, \
    keyentry with linespoints linestyle 4 pointsize 0.7 title "astar exact" at screen 0.2742,0.1591, \
    'seconds-solved.dat' index 4 using 1:2 with steps linestyle 5, \
    'seconds-solved.dat' index 4 every 18::11 using 1:2 with points linestyle 5 pointsize 0.7, \
    keyentry with linespoints linestyle 5 pointsize 0.7 title "dfbnb zero" at screen 0.2742,0.1256, \
    'seconds-solved.dat' index 5 using 1:2 with steps linestyle 6, \
    'seconds-solved.dat' index 5 every 18::15 using 1:2 with points linestyle 6 pointsize 0.7, \
    keyentry with linespoints linestyle 6 pointsize 0.7 title "dfbnb mst" at screen 0.2742,0.0921, \
    'seconds-solved.dat' index 6 using 1:2 with steps linestyle 7, \
    'seconds-solved.dat' index 6 every 17::13 using 1:2 with points linestyle 7 pointsize 0.7, \
    keyentry with linespoints linestyle 7 pointsize 0.7 title "dfbnb one-tree" at screen 0.2742,0.0587, \
    'seconds-solved.dat' index 7 using 1:2 with steps linestyle 8, \
    'seconds-solved.dat' index 7 every 16::14 using 1:2 with points linestyle 8 pointsize 0.7, \
    keyentry with linespoints linestyle 8 pointsize 0.7 title "dfbnb one-tree branching=edge initial_tour=true" at screen 0.2742,0.0252
unset output
