# In this folder, `gnuplot excess-by-weight.gp` draws excess-by-weight.svg again.
# For another format: gnuplot -e "format='pdf'" excess-by-weight.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,389 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1167 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.052in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'excess-by-weight.'.format

set lmargin at screen 0.1016
set rmargin at screen 0.9750
set tmargin at screen 0.9692
set bmargin at screen 0.1979
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [0.96:2.04]
set xtics noenhanced ("1" 1, \
    "1.2" 1.2, \
    "1.4" 1.4, \
    "1.6" 1.6, \
    "1.8" 1.8, \
    "2" 2)
set label "Weight" noenhanced at screen 0.5383,0.0900 center

set yrange [-0.0044157142602:0.114808570765]
set ytics noenhanced ("0%%" 0, \
    "2%%" 0.02, \
    "4%%" 0.04, \
    "6%%" 0.06, \
    "8%%" 0.08, \
    "10%%" 0.1)
set label "Mean excess over the optimal cost" noenhanced at screen 0.0219,0.5835 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70
set style line 2 linecolor '#E69F00' linewidth 1.4 dashtype solid pointtype 11 pointsize 0.70

plot \
    'excess-by-weight.dat' index 0 using 1:2:($3 > -0.0044157142602 ? $3 : -0.0044157142602):4 with yerrorbars linestyle 1 dashtype solid linewidth 0.8 pointtype -1, \
    'excess-by-weight.dat' index 0 using 1:2 with lines linestyle 1, \
    'excess-by-weight.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "astar misplaced" at screen 0.3234,0.0329, \
    'excess-by-weight.dat' index 1 using 1:2:($3 > -0.0044157142602 ? $3 : -0.0044157142602):4 with yerrorbars linestyle 2 dashtype solid linewidth 0.8 pointtype -1, \
    'excess-by-weight.dat' index 1 using 1:2 with lines linestyle 2, \
    'excess-by-weight.dat' index 1 every 1::0 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "astar manhattan" at screen 0.5750,0.0329
unset output
